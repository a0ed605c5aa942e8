// Decides what each column means, by which meaning explains most of its facts in the whole output.
// One wrong number costs one vote, so it does not change how the others are read.
import { bestOf } from '../../groups.js';
import type { Game } from '../read/games.js';
import { follow, missesIn, type Settled } from './courses.js';
import { subjectOf, type Column, type Meaning } from './facts.js';
import { MISTAKES, RIGHT, type Variant } from './mistakes.js';

interface Reading {
  readonly facts: readonly Settled[];
  readonly fitting: readonly Settled[];
  readonly votes: number;
  readonly variant: Variant;
}

/** In a column with unclear labels, this share must fit before the rest are reported as wrong. */
const CONVINCING = 0.75;
/** Whole numbers can fit by chance, so require this many fractional values, or this many facts. */
const LEAST = { fractions: 2, facts: 20 };

function readingOf(
  games: readonly Game[],
  column: Column,
  meaning: Meaning,
  variant: Variant,
): Reading {
  const isExact = games.some(({ said }) =>
    said.some(({ figures }) => figures.some(({ printed }) => printed.decimals > 0)),
  );
  const facts = column.facts.flatMap((fact) => {
    const subject = subjectOf(fact, meaning);
    return subject ? { ...fact, ...subject, isExact } : [];
  });
  const wrong = new Set(missesIn(follow(games, facts, variant)).map(({ fact }) => fact));
  const fitting = facts.filter((fact) => !wrong.has(fact));
  // A fact that would refer to no turn counts more against a meaning than a wrong value does.
  return {
    facts,
    fitting,
    variant,
    votes: fitting.length - 2 * (column.facts.length - facts.length),
  };
}

/** Also tries each known mistake, since a faulty program's figures fit only with its mistake. */
function bestReading(games: readonly Game[], column: Column): Reading {
  const readingsUnder = (variant: Variant): Reading[] =>
    column.meanings.map((meaning) => readingOf(games, column, meaning, variant));
  const right = readingsUnder(RIGHT);
  const perfect = right.find(({ votes }) => votes === column.facts.length);
  return (
    perfect ??
    (bestOf([...right, ...MISTAKES.flatMap(readingsUnder)], ({ votes }) => votes) as Reading)
  );
}

/** Small whole numbers under "Score" may count the turns or the games won. */
function mayBeTally({ facts }: Column, games: readonly Game[]): boolean {
  const most = Math.max(games.length, games[0].boards.length);
  const values = facts.map(({ figure }) =>
    figure && figure.hint !== 'distance' && figure.printed.decimals === 0
      ? figure.printed.value
      : NaN,
  );
  return values.every((value) => value <= most) && values.some((value) => value > 0);
}

/** Whether a column is certainly about the game's scores, whether or not its values are correct. */
function isUnderstood(
  games: readonly Game[],
  column: Column,
  { fitting, variant }: Reading,
): boolean {
  const share = fitting.length / column.facts.length;
  if (column.isPlain && !mayBeTally(column, games)) return true;
  if (variant === RIGHT && share >= (column.isPlain ? 0.5 : 1)) return true;
  // For unlabelled numbers a partial fit proves nothing, since many numbers fit in a small city.
  if (column.facts.some(({ figure }) => figure && !figure.hint)) return false;
  const fractions = fitting.filter(
    ({ figure }) => figure && !Number.isInteger(figure.printed.value),
  );
  if (fractions.length >= LEAST.fractions) return share >= CONVINCING;
  return share === 1 && fitting.length >= (column.isPlain ? LEAST.fractions : LEAST.facts);
}

/** The facts of the columns that are understood, each with its meaning. */
export function settled(games: readonly Game[], columns: readonly Column[]): Settled[] {
  return columns.flatMap((column) => {
    const reading = bestReading(games, column);
    return isUnderstood(games, column, reading) ? reading.facts : [];
  });
}
