// Run in a core: bundles its command.
import { bundle } from './bundle.mjs';

await bundle(['bin/main.ts'], 'dist/bin');
