// What a control must look up in the visitor's files, such as the clubs to choose from.
import type { Host } from '@oddsmith/kit';
import { useEffect, useState } from 'preact/hooks';
import { DROPPED, filesVersion } from './dropped.js';

type Reader = Pick<Host, 'files' | 'notice'>;

/** The result tells of anything that is wrong with a file, so a lookup says nothing. */
const QUIET: Reader = { files: DROPPED, notice() {} };

/** Several controls ask the same, and it is looked up once. */
const answers = new Map<string, Promise<unknown>>();

/** `about` must say all that the answer depends on. It is undefined at first, and if the lookup fails. */
export function useLookup<T>(about: string, find: (reader: Reader) => Promise<T>): T | undefined {
  const key = `${filesVersion()} ${about}`;
  const [found, setFound] = useState<{ key?: string; answer?: T }>({});
  useEffect(() => {
    let isWanted = true;
    if (!answers.has(key))
      answers.set(
        key,
        find(QUIET).catch(() => undefined),
      );
    void answers.get(key)?.then((answer) => isWanted && setFound({ key, answer: answer as T }));
    return () => void (isWanted = false);
  }, [key]);
  return found.key === key ? found.answer : undefined;
}
