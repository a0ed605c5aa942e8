// Tunes the forecast's constants, one at a time, with steps that halve.
import { FORECAST, type Forecast, type League } from '@oddsmith/league';
import { judge, withoutShots } from './seasons.js';

const FIRST_STEPS: Partial<Forecast> = {
  home: 0.02,
  attackSpread: 0.04,
  defenceSpread: 0.04,
  likeness: 0.1,
  onTargetShare: 0.1,
  shotShare: 0.1,
  shotsWorth: 0.6,
  shotsWidening: 0.1,
};
const SCALES = [1, 1, 0.5];
/** Beyond this a club's attack would say all about its defence. */
const MOST_LIKENESS = 0.9;

export function fit(seasons: readonly League[]): Forecast {
  const goalsAlone = seasons.map(withoutShots);
  const loss = (forecast: Forecast): number =>
    judge(seasons, 0.25, forecast).score +
    judge(seasons, 0.5, forecast).score +
    judge(goalsAlone, 0.25, forecast).score;
  let best = { forecast: FORECAST, loss: loss(FORECAST) };
  for (const scale of SCALES) {
    for (const [name, step] of Object.entries(FIRST_STEPS) as [keyof Forecast, number][]) {
      for (const sign of [1, -1]) {
        const forecast = {
          ...best.forecast,
          [name]: Number((best.forecast[name] + sign * scale * step).toFixed(3)),
        };
        const tried = {
          forecast,
          loss: forecast.likeness > MOST_LIKENESS ? Infinity : loss(forecast),
        };
        if (tried.loss >= best.loss) continue;
        best = tried;
        break;
      }
    }
  }
  return best.forecast;
}
