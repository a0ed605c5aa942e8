import {
  decimalsWithin,
  percent,
  withCommas,
  type FootballSolved,
  type FormationsRanked,
  type FortuneSolved,
  type LoveSolved,
} from '@oddsmith/commands';
import { columns, meansLine, withBars, type Style } from './layout.js';
import { renderScores } from './scores.js';

type Solved = FortuneSolved | LoveSolved | FootballSolved;

function details(result: Solved): string[] {
  if (result.game === 'fortune') return [`States: ${withCommas(result.states)}`];
  if (result.game === 'love')
    return result.opening ? [`Opening point: ${result.opening.join(' ')}`] : [];
  const expected = result.teams.map(
    ({ name }, team) => `${name} (team${team + 1}) ${result.expectedGoals[team].toFixed(2)}`,
  );
  return [`Expected goals: ${expected.join(', ')}`, '', ...renderScores(result.scorelines)];
}

export function renderSolved(result: Solved, style: Style): string[] {
  const { outcomes, errorBound, means } = result;
  const decimals = decimalsWithin(errorBound);
  const rows = outcomes.map(({ name, probability }) => [name, percent(probability, decimals)]);
  const table = columns([[result.game === 'fortune' ? 'Winner' : 'Result', 'Chance'], ...rows]);
  return [
    '',
    ...withBars(
      table,
      outcomes.map((outcome) => outcome.probability),
      style,
    ),
    '',
    // Raised a little first, so that rounding to two digits cannot lower the bound.
    `No probability is off by more than ${(1.05 * errorBound).toExponential(1)}.`,
    meansLine(means, result.game === 'football' ? 3 : 6),
    ...details(result),
  ];
}

export function renderFormations({ formations }: FormationsRanked): string[] {
  const rows = formations.map(({ formation, win, draw, loss }, rank) => [
    String(rank + 1).padStart(2),
    formation.join('-'),
    ...[win, draw, loss, win - loss].map((share) => percent(share, 2)),
  ]);
  return [
    'Attackers, midfielders, defenders; best first',
    '',
    ...columns([[' #', 'Formation', 'Win', 'Draw', 'Loss', 'Win - loss'], ...rows]),
  ];
}
