// Makes a game, like the built-in ones, from a user's rules.
import {
  blame,
  columns,
  defineVerb,
  seedSettings,
  onOrOff,
  simulateVerb,
  solvedFigures,
  solveVerb,
  whole,
} from '@oddsmith/kit';
import type { Declared, Game, Json, Kind, Setting, TaskContext, Work } from '@oddsmith/kit';
import { isSequential } from '@oddsmith/rng';
import { withCommas } from '@oddsmith/rng/figures';
import type { Description } from '../rules/description.js';
import type { Common } from '../rules/referee.js';
import type { Outcome } from '../rules/rules.js';
import { checkSettings, declareSettings } from '../rules/settings.js';
import {
  AT_RANDOM,
  HUMAN,
  isUsed,
  OPTIMAL,
  strategiesIn,
  strategySetting,
} from '../rules/strategies.js';
import type { Played } from '../simulate/play.js';
import { blockRunner, summarizerFor, type OwnSummary } from '../simulate/simulate.js';
import type { OwnSolved } from './solve.js';
import { Asker, callsText, endLines, stepLines } from './story.js';
import * as tasks from './tasks.js';
import type { Code, PlaySettings, Prepared, Replay } from './tasks.js';

/** All that can be known of a game without its code. */
export interface Known extends Description {
  /** A hash of its code. */
  readonly code: string;
}

/** A part keeps this, so that `merge` needs no file. */
interface Basis extends Known {
  readonly outcomes: readonly Outcome[];
}

const stateKind: Kind<object> = {
  allowed: `a state in JSON, such as '{"seat": 0, "scores": [40, 25]}'`,
  placeholder: 'JSON',
  isList: true,
  parse(text) {
    try {
      const state: unknown = JSON.parse(text);
      return typeof state === 'object' && state !== null ? state : undefined;
    } catch {
      return undefined;
    }
  },
  write: (state) => JSON.stringify(state),
};

const MOST_STEPS: Setting<number> = {
  kind: whole(1, 1e12),
  default: 1_000_000,
  about: 'a longer game is taken for a fault',
  field: false,
  terminalOnly: true,
};

const HINT: Setting<boolean, PlaySettings> = {
  kind: onOrOff,
  default: false,
  about: `show each option's chance to a ${HUMAN}`,
  label: "Show each option's chance",
  field: false,
  validate(hint, { settings, notice }) {
    if (hint && !isUsed(strategiesIn(settings.strategy, AT_RANDOM), HUMAN))
      notice(`has no effect unless a strategy is ${HUMAN}.`);
    return hint;
  },
};

function commonSettings(
  { settings, strategies }: Description,
  usual: string,
  more: readonly string[] = [],
): Declared<Common> {
  return {
    ...declareSettings(settings),
    strategy: strategySetting([OPTIMAL, AT_RANDOM, ...more, ...strategies], usual),
    start: {
      kind: stateKind,
      about: 'begin from this state',
      label: 'Start from (JSON)',
      phrase: (state) => `start ${JSON.stringify(state)}`,
    },
  };
}

function adviceLines(solved: OwnSolved): string[] {
  if (!solved.advice) return [];
  const outcomes = solved.advice.map(({ option, probability }) => ({
    name: typeof option === 'string' ? option : JSON.stringify(option),
    probability,
  }));
  const figures = solvedFigures({ ...solved, outcomes }, { isImpossible: () => false });
  return [
    '',
    ...columns([
      ['First option', "Chooser's chance"],
      ...figures.map(({ name, text }) => [name, text]),
    ]),
  ];
}

/** `getCode` is called only where the game's code may run: in a worker, or in a library's caller. */
export function ownGame(known: Known, getCode: () => Code, source?: Game['source']): Game {
  const prepare = (settings: PlaySettings, context: TaskContext): Prepared =>
    tasks.prepare(getCode(), settings, context);
  const replay = (request: Replay): Played => tasks.replay(getCode(), request);
  const solve = (settings: Common, context: TaskContext): OwnSolved =>
    tasks.solve(getCode(), settings, context);
  const prepareInWorker = (settings: PlaySettings, work: Work): Promise<Prepared> =>
    work
      .inWorker(prepare, settings)
      .catch(blame(work.command, ['strategy'], { strategy: AT_RANDOM }));

  async function play(settings: PlaySettings, work: Work): Promise<Played> {
    const { policy } = await prepareInWorker(settings, work);
    const asker = new Asker(work);
    const answers: number[] = [];
    let played = await work.inWorker(replay, { settings, answers, policy });
    if (!played.question) return played;
    work.tell('');
    stepLines(played).forEach(work.tell);
    while (played.question) {
      const answer = await asker.ask(played.question);
      if (answer === null) break;
      answers.push(answer);
      const told = stepLines(played).length;
      played = await work.inWorker(replay, { settings, answers, policy });
      stepLines(played).slice(told).forEach(work.tell);
    }
    endLines(played).forEach(work.tell);
    return played;
  }

  return {
    name: known.name,
    title: known.name,
    about: known.about ?? 'A game of your own.',
    source,
    tasks: { prepare, replay, solve },
    verbs: {
      play: defineVerb<PlaySettings, Played>({
        about: 'one game, step by step',
        example: `--strategy ${HUMAN} --hint`,
        settings: {
          ...commonSettings(known, AT_RANDOM, [HUMAN]),
          mostSteps: MOST_STEPS,
          hint: HINT,
          ...seedSettings(),
        } as Declared<PlaySettings>,
        run: play,
        text: (played) => ['', ...stepLines(played), ...endLines(played)],
        table: ({ steps, length, outcome }) => ({
          columns: ['step', 'calls', 'state', 'outcome'],
          rows: steps.map(({ calls, shown }, i) => [
            i + 1,
            callsText(calls),
            shown,
            (i + 1 === length ? outcome : null) ?? '',
          ]),
        }),
      }),
      simulate: simulateVerb<Common & { mostSteps: number }, OwnSummary, Prepared, Basis>({
        about: 'count the outcomes of many games',
        example: '--trials 1e6 --lengths',
        settings: { ...commonSettings(known, AT_RANDOM), mostSteps: MOST_STEPS } as Declared<
          Common & { mostSteps: number }
        >,
        outcome: 'Outcome',
        lengthUnit: 'step',
        workersOnly: true,
        prepare: prepareInWorker,
        basis: (_settings, prepared) => ({ ...known, outcomes: prepared?.outcomes ?? [] }),
        summarizer: (_settings, { outcomes }) => summarizerFor(outcomes),
        create(settings, prepared) {
          let runBlock: ReturnType<typeof blockRunner> | undefined;
          return {
            ...summarizerFor(prepared?.outcomes ?? []),
            engine: 'scalar',
            sequential: isSequential(settings.rng),
            runBlock(block, trials) {
              runBlock ??= blockRunner(
                tasks.refereeFor(getCode(), settings),
                settings,
                prepared?.policy,
              );
              return runBlock(block, trials);
            },
          };
        },
        // A step draws once at least, as a rule, and from ranges that are not known here.
        draws: (_settings, { means }) => ({ count: means.steps }),
      }),
      solve: solveVerb<Common, OwnSolved>({
        about: "each outcome's exact chance",
        example: '',
        settings: {
          ...commonSettings(known, OPTIMAL),
          mostSteps: { ...MOST_STEPS, hidden: true, validate: noEffectInSolve },
        } as Declared<Common>,
        outcome: 'Outcome',
        async run(settings, work) {
          const solved = await work
            .inWorker(solve, settings)
            .catch(blame(work.command, [], { strategy: withoutOptimal(settings) }));
          solved.warnings?.forEach((warning) => work.notice(warning));
          return solved;
        },
        details: (solved) => [`States: ${withCommas(solved.states)}`, ...adviceLines(solved)],
      }),
    },
  };
}

const noEffectInSolve: NonNullable<Setting<number, { mostSteps: number }>['validate']> = (
  steps,
  { typed, notice },
) => {
  if (typed('mostSteps') !== undefined)
    notice('has no effect on solve, which follows games of any length.');
  return steps;
};

/** Optimal play needs the solver, so `simulate` cannot have it where `solve` fails. */
function withoutOptimal({ strategy }: Common): string | undefined {
  const text = strategy.replace(/(?<=^|[=,])optimal(?=,|$)/g, AT_RANDOM);
  return text === AT_RANDOM ? undefined : text;
}

/** A game that has its settings, and can merge, but cannot run on this thread. */
export function withoutCode(known: Known): Game {
  return ownGame({ ...known, settings: checkSettings(known.settings) }, () => {
    throw new Error("The game's code is not here.");
  });
}

/** The game that wrote a part, if that was a game of one's own. */
export function gameOfPart({ basis }: Json): Game | undefined {
  const known = basis as Basis | undefined;
  return known?.code === undefined ? undefined : withoutCode(known);
}
