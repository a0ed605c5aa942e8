// Runs a game's files, once they are compiled to CommonJS with their lines kept in place.
import { digestOf, quote } from '@oddsmith/kit';
import { describe, type Description } from './description.js';
import { explain, Fault, faultAt, scriptName, type Places } from './faults.js';
import { guarded, unguarded } from './guard.js';
import { GUARD_NAME, WriteGuard } from './purity.js';
import { defineRules, type Rules } from './rules.js';
import { isContainer } from './state.js';

/** All that can be known of a game without its code. */
export interface Known extends Description {
  /** A hash of its code, and of any data that the code read while it loaded. */
  readonly code: string;
}

export interface Code {
  readonly rules: Rules;
  readonly places: Places;
  /** False only if the source shows that no step can ever call `score`. */
  readonly mayScore: boolean;
  /** Whether the rules can read something that is not in their files, such as a data file. */
  readonly readsOutside?: boolean;
  /** Rules that are passed to the library have no source, and so no guard. */
  readonly guard?: WriteGuard;
  /** Loads the files again, for a copy of the code that has played no game. */
  reload?(): Code;
}

/** Gives the game's code. `solve` and best play need it sealed, so that it can change nothing but the state. */
export type GetCode = (isSealed: boolean) => Code;

export interface ImportedName {
  readonly from: string;
  readonly name: string;
  readonly line?: number;
}

/** One compiled file. A JSON file has only the first three fields. */
export interface Module {
  /** The file's name, as messages give it. */
  readonly file: string;
  readonly code: string;
  /** For each import, its place in the list of modules, or undefined if it is no file of the game. */
  readonly imports: Record<string, number | undefined>;
  readonly importedNames?: readonly ImportedName[];
  /** The line of each member of the default export. */
  readonly lines?: Places['lines'];
  /** Whether the `step` of the default export could get `score` from the table. */
  readonly couldTakeScore?: boolean;
  readonly mentionsScore?: boolean;
  readonly usesProcess?: boolean;
}

/** What a worker needs to have the game. The game's own file is the first module. */
export interface Source {
  readonly file: string;
  readonly modules: readonly Module[];
}

export interface Runtime {
  /** Evaluates an expression, under a name that stack traces show. */
  evaluate(code: string, name: string): unknown;
  /** Returns what a module gets for an import that is no file of the game. */
  require(specifier: string, from: Module): unknown;
}

const OWN_PACKAGE = '@oddsmith/game';

type Exports = Record<string, unknown>;

export function placesOf({ modules }: Source): Places {
  return { files: modules.map((module) => module.file), lines: modules[0].lines ?? {} };
}

function readsOutside({ imports, usesProcess }: Module): boolean {
  const isPackage = (name: string): boolean => imports[name] === undefined && name !== OWN_PACKAGE;
  return Boolean(usesProcess) || Object.keys(imports).some(isPackage);
}

/** CommonJS gives `undefined` for a misspelt import, with which a game would run on and be wrong. */
function checkImports(module: Module, given: ReadonlyMap<string, unknown>, isMain: boolean): void {
  for (const { from, name, line } of module.importedNames ?? []) {
    const exports = Object(given.get(from)) as Exports;
    // What a CommonJS module or a JSON file exports is its default export.
    if (name in exports || (name === 'default' && !exports.__esModule)) continue;
    const lacking = name === 'default' ? 'default export' : `export named ${quote(name)}`;
    throw faultAt(module.file, line, `${quote(from, Infinity)} has no ${lacking}.`, isMain);
  }
}

function run({ modules }: Source, runtime: Runtime, guard: WriteGuard): Exports {
  const started = new Map<number, { exports: Exports }>();
  /** For each module, what each of its imports gave it. */
  const given = modules.map(() => new Map<string, unknown>());
  const exportsOf = (index: number): Exports => {
    const module = started.get(index) ?? { exports: {} };
    if (started.has(index)) return module.exports;
    started.set(index, module);
    const { file, code, imports } = modules[index];
    const find = (specifier: string): unknown => {
      const imported = imports[specifier];
      if (typeof imported === 'number') return exportsOf(imported);
      if (specifier === OWN_PACKAGE) return { defineRules };
      const foreign = runtime.require(specifier, modules[index]);
      guard.foreign.add(foreign);
      return foreign;
    };
    const require = (specifier: string): unknown =>
      given[index].set(specifier, find(specifier)).get(specifier);
    const wrapped = `(function (exports, require, module, ${GUARD_NAME}) {${code}\n})`;
    const factory = runtime.evaluate(wrapped, scriptName(index)) as (...given: unknown[]) => void;
    factory(module.exports, require, module, guard);
    // An ES module's other exports are variables, which it has handed to the guard already.
    const exported = module.exports?.__esModule ? module.exports.default : module.exports;
    guard.keep({ [`what ${file} exports`]: exported });
    return module.exports;
  };
  const main = exportsOf(0);
  // Files may import each other, so their exports are complete only now.
  for (const index of started.keys()) checkImports(modules[index], given[index], index === 0);
  return main;
}

/** The numbers and texts in the game's top-level variables, which is where it keeps what it has read. */
function dataIn(guard: WriteGuard): string[] {
  const values = guard.variables.map(([, value]) => value);
  const parts = [...guard.containersIn(values)].flatMap((container) =>
    Object.entries(
      container instanceof Map || container instanceof Set ? [...container].flat() : container,
    ),
  );
  return parts.map(([key, part]) =>
    isContainer(part) || typeof part === 'function' ? key : `${key}=${String(part)}`,
  );
}

function instanceOf(source: Source, runtime: Runtime): Required<Code> & { known: Known } {
  const { modules } = source;
  const places = placesOf(source);
  const guard = new WriteGuard();
  const instantiate = (): Required<Code> & { known: Known } => {
    const exports = run(source, runtime, guard);
    guard.finishLoading();
    const rules =
      exports.default ?? ('start' in exports && !exports.__esModule ? exports : undefined);
    if (rules === undefined)
      throw new Fault(
        'The file has no default export. Write: export default { name, start, step, outcome }',
      );
    const isReading = modules.some(readsOutside);
    const texts = modules.map((module) => module.code.replaceAll('\r\n', '\n'));
    return {
      known: { ...describe(rules), code: digestOf(isReading ? [texts, dataIn(guard)] : texts) },
      rules: rules as Rules,
      places,
      mayScore: modules[0].couldTakeScore !== false && modules.some((one) => one.mentionsScore),
      readsOutside: isReading,
      guard,
      reload: () => unguarded(() => instanceOf(source, runtime)),
    };
  };
  try {
    return guarded(instantiate);
  } catch (error) {
    throw explain(error, places);
  }
}

/** Throws an InputError, with the file and the line, for a game with a fault. */
export function load(source: Source, runtime: Runtime): { known: Known; getCode: GetCode } {
  const first = instanceOf(source, runtime);
  // Sealing cannot be undone, so a thread that needs the code both ways loads it a second time.
  const instances = new Map<boolean, Code>();
  const getCode: GetCode = (isSealed) => {
    if (!instances.has(isSealed)) {
      const instance = instances.size === 0 ? first : instanceOf(source, runtime);
      if (isSealed) instance.guard.seal();
      instances.set(isSealed, instance);
    }
    return instances.get(isSealed) as Code;
  };
  return { known: first.known, getCode };
}
