// Every command, with its help and what it runs.
import * as commands from '@oddsmith/commands';
import { totalmem } from 'node:os';
import { playLove } from './commands/love.js';
import { runMerge } from './commands/merge.js';
import { runSimulation } from './commands/simulate.js';
import { serveSite } from './commands/web.js';
import { print, withWorkers, type Context } from './context.js';

/** Help for each flag, by how it is typed. */
type Flags = Readonly<Record<string, string>>;

export interface Verb {
  readonly about: string;
  /** The plain arguments, as help shows them. */
  readonly words?: string;
  readonly flags: Flags;
  readonly example: string;
  run(context: Context): void | Promise<void>;
}

export interface Game {
  readonly about: string;
  readonly verbs: Readonly<Record<string, Verb>>;
}

const FORMAT: Flags = { '--format <F>': 'text (default), json or csv' };

const drawing = (seed: string, rng: string): Flags => ({
  '--seed <S>': `a whole number, any text, or random (default: ${seed})`,
  '--rng <NAME>': `seedrandom, xoshiro or, to match C++, glibc, msvc, minstd or mt19937 (default: ${rng})`,
  ...FORMAT,
});
const DRAWING = drawing('random', 'seedrandom');

const simulating = (game: keyof typeof commands.DEFAULT_TRIALS): Flags => ({
  '--trials <N>': `how many to run, such as 1e9 (default: ${commands.withCommas(commands.DEFAULT_TRIALS[game])})`,
  '--threads <N>': 'never changes the result (default: all cores)',
  '--engine <E>': 'auto (default) or scalar; never changes the result',
  '--shard <K/N>': 'run part K of N, for merge; needs --seed',
  ...drawing('random', 'xoshiro'),
});

const RATINGS: Flags = {
  '--ratings1 <LOW-HIGH>': "the range of team1's starting skills, such as 80-89",
  '--ratings2 <LOW-HIGH>': 'the same for team2',
};
const TURNS: Flags = { '--turns <N>': 'turns in a game (default: 5)' };
const city = (strategy: string): Flags => ({
  '--size <N>': 'the city is N by N (default: 5)',
  ...TURNS,
  '--strategy <S>': `random, centre or optimal (default: ${strategy})`,
});
const COINS: Flags = { '--coins <LIST>': 'coins by seat, 2 to 26 seats (default: 6,5,4,3,2,1)' };

const inWorker = async (
  context: Context,
  task: (options: commands.TaskOptions) => Promise<commands.Result>,
): Promise<void> => print(context, await withWorkers(task));

/** Past this the machine would swap or kill the solver, which is worse than a refusal. */
const spareMemory = (): number =>
  0.8 * Math.min(totalmem(), process.constrainedMemory() || Infinity);

const football: Game = {
  about: 'a tournament between two teams',
  verbs: {
    play: {
      about: 'report n games (1 to 99); a, m and d are attackers, midfielders and defenders',
      words: 'n a1 m1 d1 a2 m2 d2',
      flags: { ...RATINGS, '--commentary': 'tell every shot; changes no result', ...DRAWING },
      example: '4 2 4 4 4 3 3 --seed 8',
      run: (context) =>
        print(context, commands.playFootball(commands.readFootballPlay(context.input))),
    },
    simulate: {
      about: 'count who wins many tournaments of n games',
      words: 'n a1 m1 d1 a2 m2 d2',
      flags: {
        ...RATINGS,
        '--same-squads': 'start every trial from the squads that play and solve draw',
        ...simulating('football'),
      },
      example: '1 3 4 3 3 4 3 --trials 1e5',
      run: (context) => runSimulation(context, commands.readFootballSimulate(context.input)),
    },
    solve: {
      about: "the exact odds of day 1's game between a seed's squads",
      words: 'a1 m1 d1 a2 m2 d2',
      flags: { ...RATINGS, ...DRAWING },
      example: '2 4 4 4 3 3 --seed 8',
      run: (context) =>
        print(context, commands.solveFootball(commands.readFootballSolve(context.input))),
    },
    formations: {
      about: 'rank all 66 formations of equal players against one (default: 3 4 3)',
      words: '[a m d]',
      flags: FORMAT,
      example: '2 4 4',
      run: (context) =>
        print(context, commands.rankFormations(commands.readFootballFormations(context.input))),
    },
  },
};

const love: Game = {
  about: 'Love Triangle: get closer to the Love Interest than your Rival',
  verbs: {
    play: {
      about: 'play a match, typed or piped',
      flags: {
        '--size <N>': 'answers the first question: the city is N by N',
        ...TURNS,
        '--rival <POINTS>': 'the Rival\'s points, one per turn, such as "1,4 4,3"',
        '--love <POINTS>': "the Love Interest's points, likewise",
        '--redraw': 'a rematch in the same city gets fresh points',
        '--hint': 'show the best point and the chance of winning before each turn',
        ...drawing('8', 'seedrandom'),
      },
      example: '--size 5 --hint',
      run: playLove,
    },
    simulate: {
      about: 'count wins, ties and losses for a strategy',
      flags: { ...city('centre'), ...simulating('love') },
      example: '--strategy random --trials 1e6',
      run: (context) => runSimulation(context, commands.readLoveSimulate(context.input)),
    },
    solve: {
      about: 'the chances of a strategy, and the best opening',
      flags: { ...city('optimal'), ...FORMAT },
      example: '--size 3',
      run: (context) =>
        inWorker(context, (options) =>
          commands.runTask('solveLove', commands.readLoveSolve(context.input), options),
        ),
    },
  },
};

const fortune: Game = {
  about: 'House of Fortune: a dice game for coins',
  verbs: {
    play: {
      about: 'one game move by move (part 1), then many whole games (part 2)',
      flags: {
        '--coins <LIST>': "part 1's coins by seat, 2 to 26 seats (default: 6,6,6,6,6,6)",
        '--rounds <N>': 'rounds in part 1; 0 skips it (default: 20)',
        '--games <N>': 'games in part 2; 0 skips it (default: 10,000)',
        '--rolls <LIST>': 'totals for part 1 instead of dice, such as 7,3,12',
        ...DRAWING,
      },
      example: '--seed 8 --rng mt19937',
      run: (context) =>
        inWorker(context, (options) =>
          commands.runTask('playFortune', commands.readFortunePlay(context.input), options),
        ),
    },
    simulate: {
      about: "count each seat's wins",
      flags: { ...COINS, ...simulating('fortune') },
      example: '--coins 6,6,6 --trials 1e6',
      run: (context) => runSimulation(context, commands.readFortuneSimulate(context.input)),
    },
    solve: {
      about: "each seat's exact chance of winning",
      flags: { ...COINS, ...FORMAT },
      example: '--coins 3,2,1',
      run(context) {
        const task = {
          request: commands.readFortuneSolve(context.input),
          mostBytes: spareMemory(),
        };
        return inWorker(context, (options) => commands.runTask('solveFortune', task, options));
      },
    },
  },
};

export const GAMES: Readonly<Record<string, Game>> = { football, love, fortune };

export const TOOLS: Readonly<Record<string, Verb>> = {
  merge: {
    about: 'add up the parts that simulate --shard K/N --format json wrote',
    words: 'FILE...',
    flags: FORMAT,
    example: 'part-1.json part-2.json',
    run: runMerge,
  },
  web: {
    about: 'serve the playground on 127.0.0.1',
    flags: { '--port <N>': 'default: a free one' },
    example: '--port 8080',
    run: serveSite,
  },
};
