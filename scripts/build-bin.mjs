// Run in a package that has a bin/main.ts: bundles its command.
import { bundle } from './bundle.mjs';

await bundle(['bin/main.ts'], 'dist/bin');
