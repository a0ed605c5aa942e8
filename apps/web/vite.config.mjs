import { defineConfig } from 'vite';

const ENTRY = '?entry';

/**
 * `import url from './file.ts?entry'` makes the file a second entry of the page's own bundle.
 * Vite's `?worker` bundles it apart, and a visitor would fetch every game twice.
 */
const secondEntry = {
  name: 'second-entry',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(ENTRY)) return undefined;
    const file = id.slice(0, -ENTRY.length);
    if (this.environment.mode === 'dev') return `export default ${JSON.stringify(`/@fs${file}`)};`;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: file })};`;
  },
};

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  logLevel: 'warn',
  plugins: [secondEntry],
  worker: { format: 'es' },
  build: {
    chunkSizeWarningLimit: 1000,
    // Preloading needs a document, which a worker lacks.
    modulePreload: false,
    license: { fileName: 'licenses.txt' },
  },
});
