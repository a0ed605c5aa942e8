// Judges the win rate.
import { counted } from '@oddsmith/rng/figures';
import { shows } from '../../read/numbers.js';
import { mistakeText } from '../../report.js';
import type { Review } from '../../review.js';
import type { Game, Placed } from '../read/games.js';
import type { Rate } from '../read/results.js';
import type { Id } from '../requirements.js';
import { leaderOf } from './courses.js';
import { RIGHT } from './mistakes.js';
import type { Scored } from './scores.js';

function fits({ fraction, shares }: Rate, wins: number, games: number, rate: number): boolean {
  const isFraction = !fraction || (fraction[1] > 0 && fraction[0] * games === wins * fraction[1]);
  // A bare 0 or 1 is the whole rate, and not its first digit.
  const isShare = ({ printed, scale }: Rate['shares'][number]): boolean =>
    printed.decimals === 0 && scale === 1
      ? printed.value === rate || printed.value === 100 * rate
      : shows(printed, scale * rate);
  return isFraction && shares.every(isShare);
}

/** What follows the last board. */
export function closingOf(games: readonly Game[]): Placed[] {
  const last = Math.max(
    ...games.flatMap(({ boards, opening }) => (boards.at(-1) ?? opening)?.line ?? []),
  );
  return games.flatMap(({ said }) => said).filter(({ line }) => line > last);
}

/** `games` may end in one without boards. A game counts as the program called it, or as it really went. */
export function judgeRate(
  games: readonly Game[],
  turns: number,
  { facts, courses }: Scored,
  review: Review<Id>,
): void {
  let [fewest, most, finished] = [0, 0, 0];
  const judgeLines = (said: readonly Placed[]): void => {
    const wins = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
    const fitAll = ({ rates }: Placed, rateOf = (share: number): number => share): boolean =>
      wins.some((won) => rates.every((rate) => fits(rate, won, finished, rateOf(won / finished))));
    const wrong = said.find((one) => !fitAll(one));
    if (!wrong || finished === 0 || review.isBroken('win-rate')) return;
    const text = `The Player won ${fewest} of ${counted(finished, 'game')}, and a tie is no win, so the win rate should be ${(fewest / finished).toFixed(6)}.`;
    const cause = fitAll(wrong, Math.floor)
      ? mistakeText('the win rate is a whole number, as from dividing integers')
      : undefined;
    review.fail('win-rate', 'rate', wrong.line, text, cause);
  };
  for (const [i, game] of games.entries()) {
    // Within a game, a rate is of the games before it.
    judgeLines(game.said.filter(({ turn }) => turn < turns));
    if (game.boards.length < turns) continue;
    const claimed = facts.filter((fact) => fact.game === game && fact.isSum && fact.turn === turns);
    const real = courses[i].map((course) => leaderOf(course, true, RIGHT));
    const winners = [
      ...(real.length > 0 ? real : ['player', 'rival']),
      ...claimed.flatMap(({ winner }) => winner ?? []),
    ];
    fewest += Number(winners.every((winner) => winner === 'player'));
    most += Number(winners.includes('player'));
    finished++;
    judgeLines(game.said.filter(({ turn }) => turn === turns));
  }
  const closing = closingOf(games);
  const speaksOfRate = closing.some(({ hasRateWords }) => hasRateWords);
  const mayBeRate = ({ hasNumbers, isUnread, turn }: Placed): boolean =>
    hasNumbers && isUnread && (speaksOfRate || turn === 0);
  if (closing.some(({ rates }) => rates.length > 0) && finished > 0) review.mark('met', 'win-rate');
  else if (!closing.some(mayBeRate) && !(speaksOfRate && finished === 0))
    review.mark('missing', 'win-rate');
}
