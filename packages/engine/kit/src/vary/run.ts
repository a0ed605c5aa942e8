// Does the runs of `--vary`, one after another.
import type { Command, Result, Vary } from '../game.js';
import type { Host } from '../host.js';
import { say, type Message, messageText } from '../settings/message.js';
import { InputError, listed } from '../settings/problem.js';
import { settingsIn, textOf, valueOf } from '../settings/setting.js';

import { keptWorkers } from '../workers.js';

export interface Varied {
  readonly runs: readonly Result[];
  /** If the command was interrupted, a sentence that says how many runs have a result. */
  readonly stopped?: string;
}

/** The most runs that a notice lists by their values. */
const MOST_NAMED = 8;

/** The names of the varied settings: the rows' setting and, in a grid, the columns' setting. */
export function variedNames(vary: Vary | undefined): string[] {
  return [vary?.name, vary?.across?.name].filter((name) => name !== undefined);
}

/** Reports each notice once. A notice from only some runs is prefixed with those runs' values. */
function tellNotices(
  names: readonly string[],
  runs: readonly Result[],
  notices: readonly Message[][],
  host: Host,
): void {
  const byText = new Map(notices.flat().map((notice) => [messageText(notice), notice]));
  for (const [text, notice] of byText) {
    const giving = runs.filter((_, i) => notices[i].some((one) => messageText(one) === text));
    const values = giving.map((run) => names.map((name) => variedValue(name, run).text).join('/'));
    const shown =
      values.length > MOST_NAMED ? [...values.slice(0, MOST_NAMED - 1), 'others'] : values;
    host.notice(
      giving.length === runs.length
        ? notice
        : say`With ${names.join('/')} ${listed(shown, 'and')}: ${notice}`,
    );
  }
}

/** Prefixes an InputError with the varied values of the run that failed. */
function withValues(error: unknown, vary: Vary, command: Command): unknown {
  if (!(error instanceof InputError)) return error;
  const values = variedNames(vary).map((name) => `${name} ${variedValue(name, { command }).text}`);
  const subject = `With ${listed(values, 'and')}`;
  return new InputError(error.problems.map((problem) => ({ subject, ...problem })));
}

/** If interrupted, returns the runs that have a result so far. */
export async function runVaried(
  command: Command,
  vary: Vary,
  host: Host,
  run: (command: Command, host: Host) => Promise<Result>,
): Promise<Result<Varied>> {
  const { name, across, runs: commands } = vary;
  const workers = keptWorkers(host.startWorker);
  const runs: Result[] = [];
  const notices: Message[][] = [];
  try {
    for (const one of commands) {
      const own: Message[] = [];
      const progress = (done: number): void =>
        host.progress((runs.length + done) / commands.length);
      const notice = (message: Message): void => void own.push(message);
      runs.push(await run(one, { ...host, startWorker: workers.start, progress, notice }));
      notices.push(own);
      if (host.signal.aborted) break;
    }
  } catch (error) {
    if (!host.signal.aborted) throw withValues(error, vary, commands[runs.length]);
    if (runs.length === 0) throw error;
  } finally {
    workers.stop();
  }
  tellNotices(variedNames(vary), runs, notices, host);
  if (!host.signal.aborted) return { command, data: { runs } };
  const stopped = `Stopped early: the result has ${runs.length} of the ${commands.length} ${across ? 'cells' : `values of ${name}`}.`;
  host.notice(stopped);
  return { command, data: { runs, stopped } };
}

/** The value of a varied setting in one run, both parsed and as text. */
export function variedValue(
  name: string,
  { command }: Pick<Result, 'command'>,
): { value: unknown; text: string } {
  const [setting] = settingsIn(command.verb.settings).filter((one) => one.name === name);
  const value = valueOf(setting, command.settings);
  return { value, text: textOf(setting, value) ?? '' };
}
