import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  logLevel: 'warn',
  // So that a worker, too, loads the checkers and the general solver only when it needs them.
  worker: { format: 'es' },
  build: {
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.txt' },
  },
});
