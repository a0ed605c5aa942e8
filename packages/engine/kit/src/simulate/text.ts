import type { Estimate } from '@oddsmith/montecarlo';
import { chanceText, counted, percent, withCommas } from '@oddsmith/rng/figures';
import type { Figure } from '../game.js';
import { columns, meansLines, withBars, type Style, type Wording } from '../output/layout.js';
import { lengthsText } from './lengths.js';
import type { Simulated, Trials } from './trials.js';

/** How many decimals a percentage needs to show about two digits of its confidence interval. */
export function decimalsFor(trials: number, { mostDecimals = Infinity }: Wording = {}): number {
  return Math.min(mostDecimals, Math.max(1, Math.floor(String(trials).length / 2)));
}

/** An outcome that never occurred may still be possible, so it is shown as "none" and not 0%. */
export function shareText(share: number, decimals: number): string {
  if (share === 0 || share === 1) return share === 0 ? 'none' : 'all';
  return chanceText(share, decimals);
}

export function intervalText({ low, high }: Estimate, decimals: number): string {
  const half = 10 ** -(decimals + 2) / 2;
  if (low <= half) return chanceText(0, decimals, high);
  if (high >= 1 - half) return chanceText(1, decimals, 1 - low);
  return `${percent(low, decimals)} to ${percent(high, decimals).padStart(decimals + 4)}`;
}

export function countLine(data: Simulated, noun: string = 'game'): string {
  const { trials, trialsPlanned, complete, shard } = data;
  const part = shard ? `, as part ${shard.index}/${shard.count}` : '';
  const whole = complete && !shard ? '' : ` of ${withCommas(trialsPlanned)}${part}`;
  return `${counted(trials, noun)}${whole}${complete ? '' : ' (incomplete)'}`;
}

function outcomeLines(data: Simulated, wording: Wording, style: Style): string[] {
  const decimals = decimalsFor(data.trials, wording);
  const rows = data.outcomes.map((outcome) => [
    outcome.name,
    withCommas(outcome.count),
    shareText(outcome.share, decimals),
    intervalText(outcome, decimals),
  ]);
  const table = columns([[wording.outcome ?? 'Result', 'Count', 'Share', '95% interval'], ...rows]);
  const shares = data.outcomes.map((outcome) => outcome.share);
  return ['', ...withBars(table, shares, style), '', ...meansLines(data.means, 3, wording)];
}

export function simulatedText(
  trials: Trials,
  data: Simulated,
  settings: object,
  style: Style,
): string[] {
  if (data.trials === 0) return [countLine(data, trials.noun)];
  const { lengthUnit } = trials;
  return [
    countLine(data, trials.noun),
    ...(trials.ownTable ? [] : outcomeLines(data, trials, style)),
    ...(trials.details?.(data, settings, style) ?? []),
    ...(data.lengths && lengthUnit ? ['', ...lengthsText(data.lengths, lengthUnit, style)] : []),
  ];
}

export function simulatedFigures(wording: Wording, data: Simulated): Figure[] {
  const decimals = decimalsFor(data.trials, wording);
  const reaches = data.outcomes.map(({ share, low, high }) => Math.max(share - low, high - share));
  const reach = reaches.reduce((most, one) => Math.max(most, one), 10 ** -(decimals + 2));
  return [
    ...data.outcomes.map(({ name, share }) => ({ name, text: shareText(share, decimals) })),
    { name: 'Give or take', text: percent(reach, decimals) },
    { name: 'Counted', text: withCommas(data.trials) },
  ];
}
