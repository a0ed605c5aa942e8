// A core's `start` script: builds that core if need be, and runs its command.
const path = require('node:path');
const { launch } = require('./launch.cjs');

const folder = `packages/${path.basename(process.cwd())}`;
// A script runs in its package's folder, and the user names files from their own.
process.chdir(process.env.INIT_CWD ?? '.');
launch('bin/main.js', folder);
