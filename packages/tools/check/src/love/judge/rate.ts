// Judges the win rate.
import { counted } from '@oddsmith/rng/figures';
import { shows } from '../../read/numbers.js';
import { mistakeText } from '../../report.js';
import type { Evidence } from '../../evidence.js';
import type { Game, Placed } from '../read/games.js';
import type { Rate } from '../read/results.js';
import type { Id } from '../requirements.js';
import { leaderOf } from './courses.js';
import { RIGHT } from './mistakes.js';
import type { Scored } from './scores.js';

function fits({ fraction, shares }: Rate, wins: number, games: number, rate: number): boolean {
  const isFraction = !fraction || (fraction[1] > 0 && fraction[0] * games === wins * fraction[1]);
  // A bare 0 or 1 must equal the rate exactly, and is not taken as a rounded value.
  const isShare = ({ printed, scale }: Rate['shares'][number]): boolean =>
    printed.decimals === 0 && scale === 1
      ? printed.value === rate || printed.value === 100 * rate
      : shows(printed, scale * rate);
  return isFraction && shares.every(isShare);
}

/** The lines that follow the last board. */
export function closingOf(games: readonly Game[]): Placed[] {
  const last = Math.max(
    ...games.flatMap(({ boards, opening }) => (boards.at(-1) ?? opening)?.line ?? []),
  );
  return games.flatMap(({ said }) => said).filter(({ line }) => line > last);
}

/** A game may count as announced or as it really ended. The last game may have no boards. */
export function judgeRate(
  games: readonly Game[],
  turns: number,
  { facts, courses }: Scored,
  evidence: Evidence<Id>,
): void {
  let [fewest, most, finished] = [0, 0, 0];
  /** Whether an unread line may have announced a result that differs from the true result. */
  let isCountOpen = false;
  const judgeLines = (said: readonly Placed[]): void => {
    const wins = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
    const fitAll = ({ rates }: Placed, rateOf = (share: number): number => share): boolean =>
      wins.some((won) => rates.every((rate) => fits(rate, won, finished, rateOf(won / finished))));
    const wrong = said.find((one) => !fitAll(one));
    if (!wrong || finished === 0 || evidence.isBroken('win-rate')) return;
    const cause = fitAll(wrong, Math.floor)
      ? mistakeText('the win rate is a whole number, as from dividing integers')
      : undefined;
    if (isCountOpen && !cause) return evidence.leaveOpen('win-rate', [wrong]);
    const won = [...new Set([fewest, most])];
    const text = `The Player won ${won.join(' to ')} of ${counted(finished, 'game')}, and a tie is no win, so the win rate should be ${won.map((count) => (count / finished).toFixed(6)).join(' to ')}.`;
    evidence.fail('win-rate', 'rate', wrong.line, text, cause);
  };
  for (const [i, game] of games.entries()) {
    // A rate printed during a game covers only the earlier games.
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
    isCountOpen ||=
      !claimed.some(({ winner }) => winner) &&
      game.said.some(
        ({ turn, isUnread, isStrange, claims }) =>
          turn === turns && (isUnread || isStrange || claims.length > 0),
      );
    judgeLines(game.said.filter(({ turn }) => turn === turns));
  }
  const closing = closingOf(games);

  const read = new Set(facts.map(({ line }) => line));
  const rates = closing.filter((one) => one.rates.length > 0);
  const suspects = closing.filter(
    (one) =>
      !read.has(one.line) &&
      (one.hasRateWords || one.isStrange || (one.hasNumbers && one.isUnread)),
  );
  if (rates.length > 0 && finished > 0) evidence.holds('win-rate', rates);
  else evidence.lacks('win-rate', suspects);
}
