// Files that are dropped anywhere on the page, and in folders.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { NamedFile } from '../dropped.js';

type Take = (files: readonly NamedFile[]) => void;

/** In the order of the page. The first also takes what lands beside all of them. */
const targets = new Map<HTMLElement, RefObject<Take>>();

export function named(file: File): NamedFile {
  return { path: file.name, file };
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A large folder comes in several batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (batch.length === 0) return entries.filter(({ name }) => !name.startsWith('.'));
    entries.push(...batch);
  }
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isDirectory) {
    const entries = await entriesIn(entry as FileSystemDirectoryEntry);
    const files = (await Promise.all(entries.map(filesIn))).flat();
    return files.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  }
  // One that cannot be opened is listed as empty, so that it is missed by nobody.
  const file = await new Promise<File>((resolve) =>
    (entry as FileSystemFileEntry).file(resolve, () => resolve(new File([], entry.name))),
  );
  return [{ path: entry.fullPath.slice(1), file }];
}

async function filesOf({ items }: DataTransfer): Promise<NamedFile[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesIn(entry) : file ? [named(file)] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Left to itself, a browser would leave the page to show the file. */
function onDrag(event: DragEvent): void {
  const { type, target, dataTransfer } = event;
  if (!dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
  dataTransfer.dropEffect = targets.size > 0 ? 'copy' : 'none';
  if (type !== 'drop') return;
  const elements = [...targets.keys()];
  // A field's label, list and hint are part of its target.
  const isHit = (one: HTMLElement): boolean =>
    (one.closest('[data-field]') ?? one).contains(target as Node);
  const take = targets.get(elements.find(isHit) ?? elements[0]);
  void filesOf(dataTransfer).then((files) => files.length > 0 && take?.current?.(files));
}

addEventListener('dragover', onDrag, { capture: true });
addEventListener('drop', onDrag, { capture: true });

/** Returns the `ref` for the element that takes the files. */
export function useDrop(take: Take): RefObject<HTMLDivElement | null> {
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    targets.set(element, latest);
    return () => void targets.delete(element);
  }, []);
  return holder;
}
