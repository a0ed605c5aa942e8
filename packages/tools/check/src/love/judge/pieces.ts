// Records which lines are evidence for a game's turn points, totals and winner.
import type { Evidence } from '../../evidence.js';
import { groupedBy } from '../../groups.js';
import type { Game, Placed } from '../read/games.js';
import type { Id } from '../requirements.js';
import type { Settled } from './courses.js';

const SIDES = ['player', 'rival'];
const ABOVE_BOARD = 3;

export function idOf({ game, turn, isSum, figure }: Settled): Id {
  if (!isSum || turn < game.boards.length) return 'turn-points';
  return figure ? 'totals' : 'winner';
}

/** The lines of a game that state something, but were not checked or only partly checked. */
export function unreadIn({ said }: Game, facts: readonly Settled[]): Placed[] {
  const used = new Set(facts.map(({ line, figure }) => figure ?? line));
  return said.filter(
    ({ line, isUnread, figures, claims }) =>
      isUnread ||
      figures.some((figure) => !used.has(figure)) ||
      (claims.length > 0 && !used.has(line)),
  );
}

function hasBothSides(facts: readonly Settled[]): boolean {
  return SIDES.every((who) => facts.some(({ figure }) => figure?.who === who));
}

function kindOf({ isSum, figure }: Settled): string {
  return `${isSum} ${figure?.who}`;
}

/** `facts` are those of a finished game. */
export function weighPieces(game: Game, facts: readonly Settled[], evidence: Evidence<Id>): void {
  const turns = game.boards.length;
  const unread = unreadIn(game, facts);
  const read = new Set(facts.map(({ line }) => line));
  const strange = game.said.filter(
    ({ line, isStrange, rates }) => isStrange && !read.has(line) && rates.length === 0,
  );
  const numbers = unread.filter(({ hasNumbers }) => hasNumbers);
  const atEnd = (lines: readonly Placed[]): Placed[] => lines.filter(({ turn }) => turn === turns);
  // A turn's figures may also stand just above its board.
  const around = (lines: readonly Placed[], turn: number): Placed[] =>
    lines.filter(
      (one) =>
        one.turn === turn ||
        (one.turn === turn - 1 && one.line >= game.boards[turn - 1].line - ABOVE_BOARD),
    );
  const weigh = (id: Id, own: readonly Settled[], isWhole: boolean, suspects: Placed[]): void => {
    evidence.holds(id, own);
    if (!isWhole) evidence.lacks(id, suspects);
  };

  const ofTurns = facts.filter((fact) => idOf(fact) === 'turn-points');
  const usual = groupedBy(ofTurns, kindOf).filter((alike) => 2 * alike.length >= turns);
  for (let turn = 1; turn <= turns; turn++) {
    const own = facts.filter((fact) => fact.turn === turn);
    // The final totals count for the last turn only if it is the only turn, or others have figures.
    const isTold = hasBothSides(own) && (turn < turns || turns === 1 || hasBothSides(ofTurns));
    weigh('turn-points', own, isTold, around([...numbers, ...strange], turn));
    const lacksUsual = usual.some(([first]) => !own.some((fact) => kindOf(fact) === kindOf(first)));
    if (lacksUsual) evidence.leaveOpen('turn-points', around(strange, turn));
  }
  const totals = facts.filter(
    (fact) => fact.turn === turns && fact.figure && (fact.isSum || turns === 1),
  );
  weigh('totals', totals, hasBothSides(totals), atEnd([...numbers, ...strange]));
  const results = facts.filter((fact) => idOf(fact) === 'winner');
  const words = game.said.filter(
    ({ line, hasWords, heading, rates }) =>
      hasWords && !heading && !read.has(line) && rates.length === 0,
  );
  weigh('winner', results, results.length > 0, atEnd([...unread, ...words]));

  // An unread line may be wrong, even if all the other lines are correct.
  for (const line of unread.filter(({ turn }) => turn > 0)) {
    const isLast = line.turn === turns;
    if (line.mayBeScore) evidence.leaveOpen(isLast ? 'totals' : 'turn-points', [line]);
    else if (line.tellsOfWin && !line.hasNumbers)
      evidence.leaveOpen(isLast ? 'winner' : 'turn-points', [line]);
    // A line that names a side in only some turns may be saying who won those turns.
    else if (
      line.namesSide &&
      !isLast &&
      unread.filter(({ words }) => words === line.words).length < turns - 1
    )
      evidence.leaveOpen('turn-points', [line]);
  }
}
