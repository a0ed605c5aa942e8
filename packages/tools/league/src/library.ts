// The forecast as functions. Each checks its options as the terminal checks its flags.
import {
  asOption,
  blaming,
  inLibrary,
  InputError,
  libraryError,
  readOptions,
  resultOf,
  simulateHere,
  worded,
  type Command,
  type Message,
} from '@oddsmith/kit';
import type { RngName, Seed } from '@oddsmith/rng';
import { requireSettings } from '@oddsmith/rng/check';
import { namedGame } from './commands/odds.js';
import type { LeagueSettings } from './commands/settings.js';
import type { SeasonsSimulated } from './commands/text/bands.js';
import { league as game } from './commands/verbs.js';
import { leagueFrom } from './competition/assemble.js';
import type { ColumnNames } from './files/columns.js';
import { resultsIn, type Results as Entries } from './files/results.js';
import { textFileOf } from './files/text.js';
import type { Competition, Meetings } from './model/league.js';
import { solveGames, solveScores, type GameOdds, type ScoreOdds } from './model/solve.js';
import type { Tiebreak } from './season/table.js';

export interface ReadOptions {
  /** What messages call the file. */
  readonly name?: string;
  /** As `--columns`: `{ home: 'Heim', away: 'Gast', score: 'Ergebnis' }`. */
  readonly columns?: ColumnNames;
  /** As `--encoding`, for bytes that are not UTF-8: `'windows-1252'`. */
  readonly encoding?: string;
}

/** A file that has been read, for `fit`. */
export interface Results {
  /** Which columns were used, and what was skipped. */
  readonly notices: readonly string[];
}

/** Each option has the same meaning as the flag of the same name. */
export interface FitOptions {
  readonly results?: Results;
  /** The oldest first. */
  readonly history?: readonly Results[];
  readonly teams?: readonly string[];
  readonly season?: string | number;
  readonly group?: string;
  /** `'2024-08-01..2025-05-31'`. */
  readonly dates?: string;
  readonly meetings?: Meetings;
  /** For a win, a draw and a loss. */
  readonly points?: readonly [number, number, number];
  readonly relegated?: readonly string[];
  /** `{ Everton: 8 }`. */
  readonly deduct?: Readonly<Record<string, number>>;
  /** `['Arsenal 2-1 Chelsea']`. */
  readonly assume?: readonly string[];
  /** `{ Wolves: 'Wolverhampton Wanderers' }`. */
  readonly alias?: Readonly<Record<string, string>>;
  readonly neutral?: boolean;
}

export interface SimulateOptions {
  readonly trials?: number;
  readonly seed?: Seed;
  readonly rng?: RngName;
  readonly tiebreak?: Tiebreak;
}

export interface Forecast {
  /** In alphabetical order. */
  readonly clubs: readonly string[];
  readonly competition: Competition;
  /** Problems that may make the forecast wrong. Show them to your user. */
  readonly warnings: readonly string[];
  /** What was assumed or left out. */
  readonly notices: readonly string[];
  /** The odds of one game, as `solve --fixture` gives them. */
  odds(home: string, away: string): GameOdds & ScoreOdds;
  /** Simulates seasons on the calling thread, and returns the same fields as the command's JSON. */
  simulate(options?: SimulateOptions): SeasonsSimulated & { readonly seed: string };
}

const FIT_OPTIONS =
  'results history teams season group dates meetings points relegated deduct assume alias neutral'.split(
    ' ',
  );
const SIMULATE_OPTIONS = ['trials', 'seed', 'rng', 'tiebreak'];

const entriesRead = new WeakMap<Results, Entries>();

function entriesOf(results: Results): Entries {
  const entries = entriesRead.get(results);
  if (entries) return entries;
  throw new InputError(
    'results, and each item of history, must be a value returned by await readResults(...).',
  );
}

/** Drops empty lists and objects, which count as omitted options. */
function given(options: object): object {
  const isEmpty = (value: unknown): boolean =>
    (Array.isArray(value) || value?.constructor === Object) &&
    Object.keys(value as object).length === 0;
  return Object.fromEntries(Object.entries(options).filter(([, value]) => !isEmpty(value)));
}

function commandOf(name: string, keys: readonly string[], options: object): Command {
  return readOptions(game, 'simulate', given(options), keys, name);
}

/** Replaces parsed files with names, because the settings expect file names. */
function withNames(options: FitOptions): object {
  const { results, history = [] } = options;
  const earlier = history.length > 0 ? ['earlier seasons'] : [];
  return { ...options, results: results && entriesOf(results).file, history: earlier };
}

function textOf(message: Message): string {
  return worded(message, asOption(game));
}

/** Reads a file's bytes or text, as `--results` does. */
export async function readResults(
  content: Uint8Array | string,
  options: ReadOptions = {},
): Promise<Results> {
  if (typeof content !== 'string' && !(content instanceof Uint8Array))
    throw new InputError("readResults takes a file's bytes or its text.");
  requireSettings(options, "{ name: 'E0.csv' }");
  const { name = 'results', ...others } = options;
  const notices: string[] = [];
  const results = { notices };
  await blaming('results', async () => {
    const { settings } = commandOf('readResults', ['results', 'columns', 'encoding'], {
      ...others,
      results: String(name),
    });
    const { columns = {}, encoding } = settings as LeagueSettings;
    const source = await textFileOf(String(name), content, encoding);
    entriesRead.set(
      results,
      await resultsIn(source, columns, true, (notice) => notices.push(textOf(notice))),
    );
  }).catch((error: unknown) => Promise.reject(libraryError(game, error)));
  return results;
}

function forecastOf(options: FitOptions): Forecast {
  requireSettings(options, '{ results }');
  const { results, history = [] } = options;
  if (!Array.isArray(history))
    throw new InputError('history must be a list, such as [lastSeason].');
  if (!results && history.length === 0)
    throw new InputError('fit needs results, or history and teams.');
  const fitted = withNames(options);
  const settings = commandOf('fit', FIT_OPTIONS, fitted).settings as LeagueSettings;
  const notices: string[] = [];
  const sources = { results: results && entriesOf(results), history: history.map(entriesOf) };
  const league = leagueFrom(sources, settings, (notice) => notices.push(textOf(notice)));
  return {
    clubs: league.teams.map(({ name }) => name).sort(),
    competition: league.competition,
    warnings: league.warnings.map(textOf),
    notices,
    odds(home, away) {
      if (typeof home !== 'string' || typeof away !== 'string')
        throw new InputError(
          "odds takes the names of two clubs, as in odds('Arsenal', 'Chelsea').",
        );
      const fixture = namedGame(league, [home, away], settings.alias, () => {});
      return { ...solveGames(league, [fixture]).fixtures[0], ...solveScores(league, fixture) };
    },
    simulate(running = {}) {
      requireSettings(running, '{ trials: 10000, seed: 1 }');
      // Check these options alone first, so that options that belong to `fit` are refused here.
      inLibrary(game, () => commandOf('simulate', SIMULATE_OPTIONS, running));
      const command = commandOf('simulate', [...FIT_OPTIONS, ...SIMULATE_OPTIONS], {
        ...fitted,
        ...running,
      });
      return resultOf(command, simulateHere(command, league)) as ReturnType<Forecast['simulate']>;
    },
  };
}

/** Works out the competition from the results, and estimates each club's strength. */
export function fit(options: FitOptions): Forecast {
  return inLibrary(game, () => forecastOf(options));
}
