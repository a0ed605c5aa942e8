// What a control must look up in the visitor's files, such as the clubs to choose from.
import { useEffect, useState } from 'preact/hooks';
import { filesVersion } from './dropped.js';

/** Several controls ask the same, and it is looked up once. */
const answers = new Map<string, Promise<unknown>>();

/**
 * `about` must say all that the answer depends on. It is undefined at first, and if the
 * lookup fails, since the result tells of anything that is wrong with a file.
 */
export function useLookup<T>(about: string, find: () => Promise<T>): T | undefined {
  const key = `${filesVersion()} ${about}`;
  const [found, setFound] = useState<{ key?: string; answer?: T }>({});
  useEffect(() => {
    let isWanted = true;
    if (!answers.has(key))
      answers.set(
        key,
        find().catch(() => undefined),
      );
    void answers.get(key)?.then((answer) => isWanted && setFound({ key, answer: answer as T }));
    return () => void (isWanted = false);
  }, [key]);
  return found.key === key ? found.answer : undefined;
}
