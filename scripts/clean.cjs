// Run in a package before it is built. Windows has no `rm`.
require('node:fs').rmSync('dist', { recursive: true, force: true });
