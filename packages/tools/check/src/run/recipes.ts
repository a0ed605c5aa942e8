// How to build and run source in each language. Paths are relative to the submission's copy.
import { shellWord } from '@oddsmith/kit';
import { basename, dirname, extname } from 'node:path';

export interface Source {
  readonly path: string;
  readonly text: string;
}

export interface Recipe {
  /** The programs that must be installed. */
  readonly tools: readonly string[];
  /** Commands that are tried in turn, until one builds the source. */
  readonly builds: readonly string[];
  /** The command that runs the program. By default, the executable file that the build makes. */
  readonly run?: string;
  /** Files to write before the build. */
  readonly rewritten?: readonly Source[];
}

/** Files that `recipeFor` reads. */
export const SOURCE = /(^|\/)(GNU)?makefile$|\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|java|py)$/i;

/** Unit tests are skipped: they are not part of the program, and their library may be missing. */
const UNIT_TEST = /^\s*(import\b.*\bjunit|#\s*include\b.*\b(gtest|catch2?|doctest))\b/m;

const words = (paths: readonly string[]): string =>
  paths.map((path) => shellWord(`./${path}`)).join(' ');
const pathsOf = (sources: readonly Source[]): string[] => sources.map(({ path }) => path);
const stemOf = ({ path }: Source): string => basename(path, extname(path));

/** Picks the entry point: a file named "main" if any, or else the longest that is not a test. */
function likeliest(mains: readonly Source[]): Source | undefined {
  const rankOf = (one: Source): number =>
    /^(__)?main/i.test(stemOf(one)) ? 2 : /test/i.test(one.path) ? 0 : 1;
  return mains.toSorted((a, b) => rankOf(b) - rankOf(a) || b.text.length - a.text.length)[0];
}

function make(sources: readonly Source[]): Recipe | undefined {
  const [top] = sources
    .filter(({ path }) => /akefile$/.test(path))
    .sort((a, b) => a.path.length - b.path.length);
  // The student's binaries may be stale or for another machine, so -B rebuilds everything.
  return top && { tools: ['make'], builds: [`make -B -C ${words([dirname(top.path)])}`] };
}

function cOrCpp(sources: readonly Source[]): Recipe | undefined {
  const isIncluded = ({ path }: Source): boolean =>
    sources.some(({ text }) =>
      [...text.matchAll(/^\s*#\s*include\s*"(.*?)"/gm)].some(
        ([, name]) => basename(name) === basename(path),
      ),
    );
  const units = sources.filter(
    (one) => /\.(c|cc|cpp|cxx|c\+\+)$/i.test(one.path) && !isIncluded(one),
  );
  if (units.length === 0) return undefined;
  const mains = units.filter(({ text }) => /^\s*(int|auto|void)\s+main\s*\(/m.test(text));
  const files = pathsOf(units.filter((one) => !mains.includes(one) || one === likeliest(mains)));
  const headers = new Set(
    sources
      .filter(({ path }) => /\.h\w*$/i.test(path))
      .map(({ path }) => `-I${words([dirname(path)])}`),
  );
  const tool = files.every((path) => path.endsWith('.c')) ? 'gcc' : 'g++';
  // g++ treats every source file as C++ anyway, but does not know all upper-case extensions.
  const language = tool === 'g++' ? '-x c++' : '';
  const plain = `${tool} -w ${[...headers].join(' ')} ${language} ${words(files)} -lm -o .program`;
  // Try the default standard first, as the student's own command would, and only then C++20.
  const builds = tool === 'gcc' ? [plain] : [plain, `${plain} -std=gnu++20`];
  return { tools: [tool], builds, run: './.program' };
}

const JAVA_TYPE = /\b(?:class|enum|record|interface)\s+([\p{L}_$][\p{L}\d_$]*)/u;
const JAVA_MAIN = /\bvoid\s+main\s*\(/;

/** The public type in Java source, and the type that has `main`, named as `java` expects it. */
function javaTypesIn({ text }: Source): { publicType?: string; mainType?: string } {
  const code = text.replace(
    /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    ' ',
  );
  const found: ReturnType<typeof javaTypesIn> = {};
  // For each open brace, the type that it opens, if it opens one.
  const open: (string | undefined)[] = [];
  for (const [, head, mark] of code.matchAll(/([^{};]*)([{};]|$)/g)) {
    if (mark === '}') open.pop();
    if (mark !== '{') continue;
    const type = JAVA_TYPE.exec(head)?.[1];
    if (open.length === 0 && /\bpublic\b/.test(head)) found.publicType ??= type;
    if (JAVA_MAIN.test(head) && (!found.mainType || open[0] === found.publicType))
      found.mainType = open.filter(Boolean).join('$') || undefined;
    open.push(type);
  }
  return found;
}

function java(sources: readonly Source[]): Recipe | undefined {
  const classOf = (one: Source): string => javaTypesIn(one).publicType ?? stemOf(one);
  const own = sources.filter(({ path }) => /\.java$/i.test(path));
  // A lone file is often named after its student, and javac wants the class's name.
  const rewritten = own.map((one) =>
    own.length === 1 ? { ...one, path: `${classOf(one)}.java` } : one,
  );
  const main = likeliest(rewritten.filter(({ text }) => JAVA_MAIN.test(text))) ?? rewritten[0];
  if (!main) return undefined;
  const inPackage = /^\s*package\s+([\w.]+)/m.exec(main.text)?.[1];
  const name = [inPackage, javaTypesIn(main).mainType ?? classOf(main)].filter(Boolean).join('.');
  return {
    tools: ['javac', 'java'],
    builds: [`javac -encoding UTF-8 -nowarn -d .classes ${words(pathsOf(rewritten))}`],
    run: `java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp .classes ${shellWord(name)}`,
    rewritten,
  };
}

/** A file that imports from the package that it lies in must be run as a module of that package. */
function pythonRun(main: Source, all: readonly Source[]): string {
  const folders = main.path.split('/').slice(0, -1);
  const imported = [...main.text.matchAll(/^\s*(?:from|import)\s+([\w.]+)/gm)].map(
    ([, name]) => name,
  );
  const top = folders.findIndex((folder, depth) =>
    imported.some(
      (name) =>
        name.split('.')[0] === folder || /^\.*/.exec(name)?.[0].length === folders.length - depth,
    ),
  );
  // In game/main.py, the name game may also mean game/game.py beside it.
  const isSibling = all.some(({ path }) => path === [...folders, `${folders[top]}.py`].join('/'));
  const isDotted = imported.some(
    (name) => name.startsWith('.') || name.startsWith(`${folders[top]}.`),
  );
  if (top < 0 || (isSibling && !isDotted)) return `python3 -X utf8 ${words([main.path])}`;
  // The file's own folder stays on the path, as it would be if the file were run directly.
  const path = [folders.slice(0, top), folders].map((parts) => ['.', ...parts].join('/')).join(':');
  const name = [...folders.slice(top), stemOf(main)].join('.');
  return `PYTHONPATH=${shellWord(path)} python3 -X utf8 -m ${shellWord(name)}`;
}

function python(sources: readonly Source[]): Recipe | undefined {
  const own = sources.filter(({ path }) => /\.py$/i.test(path) && !path.endsWith('__init__.py'));
  const imports = own.flatMap(({ text }) => [
    ...text.matchAll(/^\s*(?:from\s+(\S+)\s+)?import\s(.*)/gm),
  ]);
  const isImported = (one: Source): boolean =>
    imports.some(([, from = '', names]) => {
      const modules = from.split('.');
      const isFromItsFolder = ['', basename(dirname(one.path))].includes(
        modules[modules.length - 1],
      );
      return [...modules, ...(isFromItsFolder ? names.split(/\W+/) : [])].includes(stemOf(one));
    });
  const main =
    likeliest(own.filter((one) => !isImported(one) && !/test/i.test(stemOf(one)))) ??
    likeliest(own);
  const used = own.filter((one) => one === main || isImported(one));
  return (
    main && {
      tools: ['python3'],
      builds: [`python3 -m py_compile ${words(pathsOf(used))}`],
      run: pythonRun(main, own),
    }
  );
}

/** A Makefile is used for C and C++. For Java and Python it would not say what to run. */
export function recipeFor(all: readonly Source[]): Recipe | undefined {
  const sources = all.filter(
    ({ text }) => !UNIT_TEST.test(text) && !text.startsWith('# CMAKE generated'),
  );
  const compiled = cOrCpp(sources);
  return compiled
    ? (make(sources) ?? compiled)
    : (java(sources) ?? python(sources) ?? make(sources));
}
