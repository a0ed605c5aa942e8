// Reads and compiles a game's file, and the files beside it that it imports.
import { compile } from '@oddsmith/game/compile';
import { faultAt, type Module, type Source } from '@oddsmith/game/rules';
import { readingText } from '@oddsmith/kit';
import { readFile } from '@oddsmith/kit/node';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LARGEST_FILE = 10e6;
/** Every import, as the compiler writes it. */
const FILE_IMPORT = /\brequire\((['"])(\.\.?\/.+?)\1\)/g;
const ENDINGS = ['.ts', '.mts', '.js', '.mjs', '/index.ts', '/index.js'];

function fileFor(specifier: string, importer: string): string | undefined {
  const path = join(dirname(importer), specifier);
  // TypeScript's own custom is to write .js for a file that ends in .ts.
  const candidates = [
    path,
    path.replace(/\.(m?)js$/, '.$1ts'),
    ...ENDINGS.map((ending) => path + ending),
  ];
  return candidates.find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
}

function codeOf(file: string, text: string): string {
  if (file.endsWith('.json')) return `module.exports = JSON.parse(${JSON.stringify(text)});`;
  const { code = '', error } = compile(text, file);
  if (error) throw faultAt(file, error.line, error.message);
  return code;
}

export async function readSource(file: string): Promise<Source> {
  const files = [join(file)];
  const modules: Module[] = [];
  for (const next of files) {
    const module: Module = {
      file: modules.length === 0 ? file : next,
      code: await readingText(readFile(next, LARGEST_FILE), (text) => codeOf(next, text)),
      imports: {},
    };
    for (const [, , specifier] of module.code.matchAll(FILE_IMPORT)) {
      const imported = fileFor(specifier, next);
      if (imported === undefined) continue;
      if (!files.includes(imported)) files.push(imported);
      module.imports[specifier] = files.indexOf(imported);
    }
    modules.push(module);
  }
  return { file, modules };
}
