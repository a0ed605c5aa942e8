import { CommanderError } from 'commander';
import { InputError } from '../settings/problem.js';
import { needsRestart, restart } from './address-space.js';
import { INTERRUPTED } from './interrupt.js';
import { notice } from './streams.js';

const FAILURE = 1;
const BAD_INPUT = 2;

function report(message: string, code: number): void {
  notice(message.replace(/\p{Cc}+/gu, ' '));
  process.exitCode = code;
}

function fail(error: unknown): void {
  if (process.exitCode === INTERRUPTED) return notice('Interrupted.');
  if (error instanceof InputError) return report(error.message, BAD_INPUT);
  if (!(error instanceof CommanderError))
    return report(error instanceof Error ? error.message : String(error), FAILURE);
  // Commander also throws after it has printed help or the version.
  if (error.exitCode === 0) return;
  const message =
    error.code === 'commander.help' ? 'no such command' : error.message.replace(/^error: /, '');
  report(`${message}${message.endsWith('?)') ? '' : '; --help lists what is allowed.'}`, BAD_INPUT);
}

/** Runs a whole program. Whatever it throws becomes one line on stderr, and an exit code. */
export async function runMain(program: () => Promise<void>): Promise<void> {
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  await (needsRestart() ? restart() : program()).catch(fail);
}
