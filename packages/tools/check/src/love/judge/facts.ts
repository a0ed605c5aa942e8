// Sorts what an output says into columns, as if it were a table with a row for each turn.
//
// fact     One figure, or one statement of who won.
// column   The facts that have the same place in every turn. They all mean the same.
// meaning  Whether a column is one turn or the running sum, and is about the board above or below.
import type { Winner } from '@oddsmith/love-core/internal';
import { groupedBy } from '../../groups.js';
import type { Figure } from '../read/figures.js';
import type { Game, Placed } from '../read/games.js';

export interface Meaning {
  readonly isSum: boolean;
  /** 1 if the fact is printed before its turn's board, and 0 if after. */
  readonly ahead: 0 | 1;
}

export interface Fact {
  readonly game: Game;
  readonly line: number;
  /** How many of the game's boards come before the fact. */
  readonly turn: number;
  readonly figure?: Figure;
  readonly winner?: Winner;
}

export interface Column {
  readonly facts: readonly Fact[];
  /** The column's possible meanings, likeliest first. */
  readonly meanings: readonly Meaning[];
  /** The column's labels leave no doubt that it has one of these meanings. */
  readonly isPlain: boolean;
}

const TURN: readonly Meaning[] = [
  { isSum: false, ahead: 0 },
  { isSum: false, ahead: 1 },
];
const SUM: readonly Meaning[] = [
  { isSum: true, ahead: 0 },
  { isSum: true, ahead: 1 },
];
const [FINAL] = SUM;

const isAtEnd = ({ game, turn }: Fact): boolean => turn === game.boards.length;

/** The turn (from 1) that a fact is about, and whether it is a sum. Undefined if there is none. */
export function subjectOf(
  fact: Fact,
  { isSum, ahead }: Meaning,
): { turn: number; isSum: boolean } | undefined {
  // After the last board there is no next turn, so the same label must mean the total.
  if (ahead && isAtEnd(fact))
    return fact.figure && fact.figure.hint !== 'distance'
      ? { turn: fact.turn, isSum: true }
      : undefined;
  const turn = fact.turn + ahead;
  return turn > 0 || (isSum && fact.figure) ? { turn, isSum } : undefined;
}

/** In a truncated game, text after the last board may be about a turn that was never shown. */
function saidOf(game: Game, turns: number): Placed[] {
  return game.said.filter(({ turn }) => game.boards.length === turns || turn < game.boards.length);
}

function figureColumns(games: readonly Game[], turns: number): Column[] {
  const counts = new Map<string, number>();
  const keyed = games.flatMap((game, index) =>
    saidOf(game, turns).flatMap(({ line, turn, figures }) =>
      figures.map((figure) => {
        const label = `${figure.hint} ${figure.oddLabel}`;
        const place = `${index} ${turn} ${figure.who} ${label}`;
        counts.set(place, (counts.get(place) ?? 0) + 1);
        return { game, line, turn, figure, key: `${label} ${counts.get(place)}` };
      }),
    ),
  );
  return groupedBy(keyed, ({ key }) => key).map((facts) => {
    const { hint, oddLabel } = facts[0].figure;
    const meanings = facts.every(isAtEnd)
      ? [FINAL, ...(hint === 'distance' ? [TURN[0]] : [])]
      : { distance: TURN, total: SUM, score: [SUM[0], TURN[0], SUM[1], TURN[1]] }[hint ?? 'score'];
    return { facts, meanings, isPlain: oddLabel === undefined };
  });
}

/** Who takes each turn, and who wins each game. */
function claimColumns(games: readonly Game[], turns: number): Column[] {
  const claimsOf = (game: Game): (Fact & { about?: string })[] =>
    saidOf(game, turns).flatMap(({ line, turn, claims }) =>
      claims.slice(-1).map((claim) => ({ game, line, turn, ...claim })),
    );
  const midway = games.flatMap(claimsOf).filter((fact) => !isAtEnd(fact));
  const [ofTurns, ofGames] = [[...midway], [] as Fact[]];
  for (const game of games) {
    const last = claimsOf(game).filter(isAtEnd);
    const totalsAt =
      game.said.findLast(({ figures }) => figures.some(({ hint }) => hint === 'total'))?.line ??
      Infinity;
    const isOfTurn = ({ about, line }: (typeof last)[number], i: number): boolean => {
      if (about === 'turn' || i > 0) return about === 'turn';
      const hasMoreAfter = last.length > 1 || line < totalsAt;
      const isLikeMidway = midway.some((one) => one.about === about);
      if (!about && last.length === 1) return isLikeMidway && hasMoreAfter;
      return (isLikeMidway && Boolean(about)) || (hasMoreAfter && midway.length > 0);
    };
    ofTurns.push(...last.filter(isOfTurn));
    // The result comes after the totals. If several statements disagree, none of them is used.
    const others = last.filter((claim, i) => !isOfTurn(claim, i));
    const results = others.some(({ line }) => line >= totalsAt)
      ? others.filter(({ line }) => line >= totalsAt)
      : others;
    if (results.every(({ winner }) => winner === results[0].winner)) ofGames.push(...results);
  }
  const isPlain = 2 * ofTurns.filter(({ about }) => about).length >= ofTurns.length;
  return [
    { facts: ofTurns, meanings: isPlain ? TURN : [...TURN, ...SUM], isPlain },
    { facts: ofGames, meanings: [FINAL], isPlain: true },
  ];
}

export function columnsIn(games: readonly Game[], turns: number): Column[] {
  return [...figureColumns(games, turns), ...claimColumns(games, turns)].filter(
    ({ facts }) => facts.length > 0,
  );
}
