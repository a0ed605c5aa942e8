const FILES = import.meta.glob<string>('../../../../examples/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const EXAMPLES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.replace(/.*\/|\.ts$/g, ''), text]),
);
