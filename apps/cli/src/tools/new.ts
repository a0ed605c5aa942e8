import { anyText, InputError, oneOf, quote, refuseFile, shellWord } from '@oddsmith/kit';
import { defineTool, notice, reasonOf } from '@oddsmith/kit/node';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isGameFile } from '../own/game-file.js';

/** The names of the files in examples/, which the build puts here. */
declare const EXAMPLE_NAMES: string[] | undefined;

const EXAMPLES = typeof EXAMPLE_NAMES === 'undefined' ? ['starter'] : EXAMPLE_NAMES;

function create(file: string, example: string): void {
  if (!isGameFile(file))
    throw new InputError(
      `A game's file ends in .ts, .mts, .js or .mjs, and ${quote(file)} does not.`,
    );
  const ending = /js$/i.test(file) ? 'js' : 'ts';
  const text = readFileSync(join(__dirname, 'examples', `${example}.${ending}`), 'utf8');
  try {
    writeFileSync(
      file,
      text.replaceAll(' FILE ', () => ` ${shellWord(file)} `),
      { flag: 'wx' },
    );
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') throw refuseFile(file, 'exists already, and is left as it is');
    throw refuseFile(
      file,
      `cannot be written: ${code === 'ENOENT' ? 'there is no such folder' : reasonOf(error)}`,
    );
  }
  notice(`Wrote ${quote(file, Infinity)}. Try: oddsmith ${shellWord(file)} solve`);
}

export const newTool = defineTool<{ file: string; from: string }>({
  about: "start a game of your own in a file, which then stands where a game's name would",
  example: 'pig.ts --from pig',
  settings: {
    file: {
      kind: anyText('the name of a file', 'FILE'),
      name: 'FILE',
      words: 'FILE',
      about: 'the file to write',
      ifMissing: 'give a name such as game.ts.',
    },
    from: { kind: oneOf(EXAMPLES), default: 'starter', about: 'the example to copy' },
  },
  run: ({ file, from }) => create(file, from),
});
