// Tunes the forecast's constants, one at a time, with steps that halve.
import { FORECAST, type Constants, type League } from '@oddsmith/league/internal';
import { judge, judgeRolling } from './judge.js';
import { withHistory, withoutShots } from './seasons.js';

/** For each constant, its first step and the most that it may be. */
const RANGES: Readonly<Record<keyof Constants, readonly [step: number, most: number]>> = {
  home: [0.02, 1],
  attackSpread: [0.04, 1],
  defenceSpread: [0.04, 1],
  // Beyond this a club's attack would say all about its defence.
  likeness: [0.1, 0.9],
  onTargetShare: [0.1, 0.5],
  shotShare: [0.1, 0.5],
  shotsWorth: [0.6, 9],
  goalsWidening: [0.1, 2],
  shotsWidening: [0.1, 2],
  homeWidening: [0.1, 2],
  halfLife: [0.4, 9],
  clubKept: [0.04, 1],
  summerSpread: [0.08, 1],
  newcomerGap: [0.04, 1],
  newcomerSpread: [0.16, 1],
};
const SCALES = [1, 1, 0.5];
/** A smaller gain in the sum of the scores is noise, and moves no constant. */
const LEAST_GAIN = 0.00002;

export function fit(seasons: readonly League[]): Constants {
  const alone = seasons.map((season) => withHistory(season, 0));
  const later = seasons.filter(({ history }) => history.length > 0);
  const withLast = later.map((season) => withHistory(season, 1));
  const withThree = later.map((season) => withHistory(season, 3));
  const lossOf = (constants: Constants): number =>
    [
      judge(alone, 0.25, constants),
      judge(alone, 0.5, constants),
      judge(alone.map(withoutShots), 0.25, constants),
      judge(withLast, 0, constants),
      judge(withLast, 0.1, constants),
      judgeRolling(withThree, constants),
    ].reduce((sum, { score }) => sum + score, 0);

  let best = { constants: FORECAST, loss: lossOf(FORECAST) };
  for (const scale of SCALES) {
    for (const name of Object.keys(RANGES) as (keyof Constants)[]) {
      const [step, most] = RANGES[name];
      for (const sign of [1, -1]) {
        const value = Number((best.constants[name] + sign * scale * step).toFixed(3));
        const constants = { ...best.constants, [name]: value };
        const loss = value > 0 && value <= most ? lossOf(constants) : Infinity;
        if (loss > best.loss - LEAST_GAIN) continue;
        best = { constants, loss };
        break;
      }
    }
  }
  return best.constants;
}
