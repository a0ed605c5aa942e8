// Run in a package before it is built. Windows has no `rm`.
require('./needs.cjs').buildNeeds('^...');
require('node:fs').rmSync('dist', { recursive: true, force: true });
