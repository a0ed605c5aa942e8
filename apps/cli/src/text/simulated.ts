import { decimalsFor, percent, withCommas, type Simulated } from '@oddsmith/commands';
import { columns, meansLine, withBars, type Style } from './layout.js';
import { renderScores } from './scores.js';

function countLine({ game, trials, trialsPlanned, complete, shard }: Simulated): string {
  const noun = `${game === 'football' ? 'tournament' : 'game'}${trials === 1 ? '' : 's'}`;
  const part = shard ? `, as part ${shard.index}/${shard.count}` : '';
  const whole = complete && !shard ? '' : ` of ${withCommas(trialsPlanned)}${part}`;
  return `${withCommas(trials)} ${noun}${whole}${complete ? '' : ' (incomplete)'}`;
}

export function renderSimulated(result: Simulated, style: Style): string[] {
  const { trials, outcomes, means, scorelines } = result;
  if (trials === 0) return [countLine(result)];
  const decimals = decimalsFor(trials);
  const rows = outcomes.map(({ name, count, share, low, high }) => [
    name,
    withCommas(count),
    percent(share, decimals),
    `${percent(low, decimals)} to ${percent(high, decimals).padStart(decimals + 4)}`,
  ]);
  const table = columns([
    [result.game === 'fortune' ? 'Winner' : 'Result', 'Count', 'Share', '95% interval'],
    ...rows,
  ]);
  const games = scorelines?.reduce((sum, { count }) => sum + count, 0) ?? 0;
  return [
    countLine(result),
    '',
    ...withBars(
      table,
      outcomes.map((outcome) => outcome.share),
      style,
    ),
    '',
    meansLine(means, 3),
    ...(scorelines
      ? [
          '',
          ...renderScores(
            scorelines.map(({ goals, count }) => ({ goals, probability: count / games })),
          ),
        ]
      : []),
  ];
}
