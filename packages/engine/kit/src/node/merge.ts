import { LARGEST_PART } from '../parts/size.js';
import { decode } from '../decode.js';
import { merge } from '../parts/merge.js';
import { readPart, type FindGame, type Part } from '../parts/read.js';
import { fileNames } from '../settings/kinds.js';
import { refuseFile } from '../settings/problem.js';
import { defineTool, FORMAT, type Action } from './action.js';
import { expandPatterns, FILES, readFile } from './files.js';
import { Terminal, type Format } from './terminal.js';

async function* readParts(files: readonly string[], findGame: FindGame): AsyncGenerator<Part> {
  for (const file of files) {
    yield readPart(file, await decode(readFile(file, LARGEST_PART)), findGame);
  }
}

/** A folder expands to its JSON files only, since it may also contain logs. */
async function partsAmong(names: readonly string[]): Promise<string[]> {
  const named = new Set(await expandPatterns(names));
  const parts = (await FILES.list(names)).filter(
    (file) => named.has(file) || /\.json$/i.test(file),
  );
  if (parts.length === 0) throw refuseFile(names[0], 'is a folder with no JSON files in it');
  return parts;
}

/** Formats 2, 3, 4, 7 as "2-4, 7". */
function asRanges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, i) => numbers[i - 1] !== number - 1);
  const lasts = numbers.filter((number, i) => numbers[i + 1] !== number + 1);
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}-${lasts[i]}`)).join(', ');
}

function incomplete(missing: readonly number[], stopped: readonly number[] = []): string {
  const isStopped = new Set(stopped);
  const absent = missing.filter((index) => !isStopped.has(index));
  return [
    'The result is incomplete.',
    ...(absent.length > 0 ? [`Missing parts: ${asRanges(absent)}.`] : []),
    ...(stopped.length > 0
      ? [`Parts that were stopped early, whose finished trials are included: ${asRanges(stopped)}.`]
      : []),
    `Run again: ${asRanges(missing)}.`,
  ].join(' ');
}

export function mergeTool(findGame: FindGame): Action {
  return defineTool<{ files: readonly string[]; format: Format }>({
    about: 'add up the parts that simulate --shard K/N --format json wrote',
    example: 'part-*.json',
    settings: {
      files: {
        kind: fileNames,
        name: 'FILE',
        words: 'FILE...',
        about: 'the parts, or folders of them',
        ifMissing: 'merge needs at least one file.',
      },
      format: FORMAT,
    },
    async run({ files, format }) {
      const result = await merge(readParts(await partsAmong(files), findGame));
      const { missing, stopped, warnings = [] } = result.data;
      const terminal = new Terminal(format);
      if (missing) terminal.notice(incomplete(missing, stopped));
      for (const warning of warnings) terminal.notice(warning);
      terminal.print(result);
    },
  });
}
