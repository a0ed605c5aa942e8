import { CALLS, LOOPS } from './loops.js';
import { timeBaseline, timeCommand, timeInLibrary, timeStart, type Sample } from './processes.js';

export interface Group {
  readonly about: string;
  /** The row that the others are compared with. */
  readonly baseline?: string;
  /** The most runs that are worth the wait. */
  readonly mostRuns?: number;
  /** Run only when asked for by name. */
  readonly optional?: boolean;
  readonly rows: Record<string, () => Sample>;
}

const LOOP_MS = 500;
const FAR_AIM = 'fortune 6,6,6,6,6,6';

function inLibrary(names: string[]): Group['rows'] {
  return Object.fromEntries(names.map((name) => [name, () => timeInLibrary(name, LOOP_MS)]));
}

const loops = (prefix: string): Group['rows'] =>
  inLibrary(Object.keys(LOOPS).filter((name) => name.startsWith(prefix)));

export function groups(hasCpp: boolean): Record<string, Group> {
  const besideCpp = (game: string, games: number): Pick<Group, 'baseline' | 'rows'> => ({
    baseline: `${game} ${hasCpp ? 'C++' : 'classes'}`,
    rows: { ...(hasCpp && { [`${game} C++`]: () => timeBaseline(game, games) }), ...loops(game) },
  });
  const threads = (count: number) => (): Sample =>
    timeCommand(`fortune simulate --trials 1e8 --threads ${count}`);
  return {
    fortune: { about: 'a game of 6,5,4,3,2,1 on one thread', ...besideCpp('fortune', 2e5) },
    love: { about: 'a game of size 5 with 5 turns on one thread', ...besideCpp('love', 2e6) },
    football: {
      about: 'a one-game tournament on one thread',
      baseline: 'football classes',
      rows: loops('football'),
    },
    generators: {
      about: 'one roll of a die',
      baseline: 'die seedrandom package',
      rows: loops('die'),
    },
    threads: {
      about: 'the whole command fortune simulate --trials 1e8',
      baseline: 'one thread',
      mostRuns: 3,
      rows: { 'one thread': threads(1), 'two threads': threads(2) },
    },
    billion: {
      about: 'the whole command fortune simulate --trials 1e9',
      mostRuns: 1,
      rows: { 'all cores': () => timeCommand('fortune simulate --trials 1e9') },
    },
    solvers: {
      about: 'one library call, from cold',
      mostRuns: 3,
      rows: inLibrary(Object.keys(CALLS).filter((name) => name !== FAR_AIM)),
    },
    'six-sixes': {
      about: 'the largest table that is solved',
      mostRuns: 1,
      optional: true,
      rows: inLibrary([FAR_AIM]),
    },
    start: {
      about: 'a whole process',
      baseline: 'node -e 0',
      rows: {
        'node -e 0': () => timeStart('node'),
        './Football 4 2 4 4 4 3 3': () => timeStart('Football'),
      },
    },
  };
}
