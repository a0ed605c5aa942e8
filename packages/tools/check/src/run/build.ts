// Builds one student's source in a scratch copy.
import { decode, printable, shortened, UNDECODED } from '@oddsmith/kit';
import {
  accessSync,
  chmodSync,
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
} from 'node:fs';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { isLitter } from './class-folder.js';
import { runProgram } from './program.js';
import { recipeFor, SOURCE, type Recipe, type Source } from './recipes.js';
import type { Built, Ran, RunRequest } from './request.js';

interface Commands {
  /** The folder that holds the submissions. */
  readonly folder: string;
  readonly build?: string;
  readonly run?: string;
}

const BUILD_LIMITS = { input: '', seconds: 120, mostBytes: 20e6 };
const LARGEST_SOURCE = 5e6;
const ERROR_LINES = 4;
/** What make and shells say of a program that is not installed. */
const NOT_INSTALLED =
  /(?:^|: )([\w+.-]+): (?:No such file or directory\n.*Error 127|(?:[Cc]ommand )?not found)/m;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function isInstalled(tool: string): boolean {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => isExecutable(join(folder, tool)));
}

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true }) as string[];
  return paths.filter((path) => lstatSync(join(folder, path)).isFile()).sort();
}

async function recipeIn(folder: string): Promise<Recipe | undefined> {
  const paths = filesIn(folder).filter(
    (path) => SOURCE.test(path) && statSync(join(folder, path)).size <= LARGEST_SOURCE,
  );
  const read = async (path: string): Promise<Source> => {
    const bytes = readFileSync(join(folder, path));
    // Java source is written back, so undecodable bytes become a letter to keep identifiers valid.
    const text = (await decode(bytes)).replaceAll(UNDECODED, 'ø');
    // Convert UTF-16 to UTF-8: compilers on Windows read UTF-16, but gcc and python3 do not.
    if (bytes.includes(0)) writeFileSync(join(folder, path), text);
    return { path, text };
  };
  return recipeFor(await Promise.all(paths.map(read)));
}

/** A copy keeps the original's permissions, and the program may change them, so reset them. */
function makeWritable(path: string): void {
  const stats = lstatSync(path);
  if (stats.isSymbolicLink()) return;
  chmodSync(path, stats.mode | (stats.isDirectory() ? 0o700 : 0o600));
  if (stats.isDirectory()) for (const name of readdirSync(path)) makeWritable(join(path, name));
}

/** The first few lines of the first error from a compiler, a linker or Python. */
function firstErrorIn(printed: string): string {
  const lines = printed.split('\n').filter((line) => line.trim() !== '');
  const first = lines.findIndex((line) =>
    /\berror\b|undefined reference|multiple definition|^\s*File "|\*\*\*/.test(line),
  );
  return lines
    .slice(Math.max(0, first))
    .slice(0, ERROR_LINES)
    .map((line) => shortened(line.replaceAll('\t', ' '), 200))
    .join('\n');
}

/** The first build that succeeds or, if all fail, the build with the fewest errors. */
async function bestAttempt(
  commands: readonly string[],
  where: Pick<RunRequest, 'file' | 'folder' | 'signal'>,
): Promise<{ ending: Ran['ending']; printed: string }> {
  const failures = [];
  for (const command of commands) {
    const { ending, bytes } = await runProgram({
      ...BUILD_LIMITS,
      ...where,
      command: `{ ${command}\n} 2>&1`,
    });
    const printed = await decode(bytes);
    if (ending !== 'crash') return { ending, printed };
    failures.push({ ending, printed, errors: printed.split(/\berror\b/).length });
  }
  return failures.sort((a, b) => a.errors - b.errors)[0];
}

/** `file` is what `{}` stands for. */
async function build(
  folder: string,
  file: string,
  commands: Commands,
  signal: AbortSignal,
): Promise<Built> {
  const recipe = await recipeIn(folder);
  if (!recipe && !commands.build && !commands.run)
    return {
      obstacle:
        'it has no C, C++, Java or Python source. Unpack any archive, or give --build and --run.',
    };
  const lacking = commands.build ? undefined : recipe?.tools.find((tool) => !isInstalled(tool));
  if (lacking) return { obstacle: `${lacking} is not installed on this machine.` };
  for (const { path, text } of commands.build ? [] : (recipe?.rewritten ?? []))
    writeFileSync(join(folder, path), text);

  const timesOf = (path: string): number => statSync(join(folder, path)).mtimeMs;
  const before = new Map(filesIn(folder).map((path) => [path, timesOf(path)]));
  const tries = commands.build ? [commands.build] : (recipe?.builds ?? ['true']);
  const { ending, printed } = await bestAttempt(tries, { file, folder, signal });
  const absent = ending === 'done' ? undefined : NOT_INSTALLED.exec(printed)?.[1];
  if (absent && !isInstalled(absent))
    return { obstacle: `${printable(absent)} is not installed on this machine.` };
  if (ending === 'time-limit')
    return { error: `The build was stopped after ${BUILD_LIMITS.seconds} s.` };
  if (ending !== 'done')
    return { error: `The source does not build.\n${firstErrorIn(printed)}`.trim() };

  const run = commands.run ?? (commands.build ? undefined : recipe?.run);
  if (run) return { program: { command: run, file, folder } };
  const made = filesIn(folder).filter(
    (path) => timesOf(path) !== before.get(path) && isExecutable(join(folder, path)),
  );
  const [program] = made.sort(
    (a, b) => Number(/test/i.test(a)) - Number(/test/i.test(b)) || timesOf(b) - timesOf(a),
  );
  return program
    ? { program: { command: '{}', file: program, folder } }
    : { obstacle: 'its build makes no program. Say what to run with --run.' };
}

/** Builds a submission, and removes the copy once `use` is done with it. */
export async function withBuilt(
  name: string,
  commands: Commands,
  signal: AbortSignal,
  use: (built: Built) => Promise<void>,
): Promise<void> {
  const source = join(commands.folder, name);
  const copy = mkdtempSync(join(tmpdir(), 'oddsmith-'));
  try {
    let file = '.';
    try {
      if (!statSync(source).isDirectory()) file = name;
      cpSync(source, join(copy, file), {
        recursive: true,
        dereference: true,
        filter: (path) =>
          !isLitter(basename(path)) &&
          (path === source || !existsSync(join(path, 'CMakeCache.txt'))),
      });
      makeWritable(copy);
    } catch (error) {
      return await use({
        obstacle: `it cannot be copied (${(error as NodeJS.ErrnoException).code}).`,
      });
    }
    await use(await build(copy, file, commands, signal));
  } finally {
    makeWritable(copy);
    rmSync(copy, { recursive: true, force: true });
  }
}
