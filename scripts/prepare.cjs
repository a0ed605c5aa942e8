// `npm install git+...` runs this to get the two commands built. A plain `pnpm install` needs no build.
const { basename } = require('node:path');

if (!basename(process.env.npm_execpath ?? '').includes('pnpm'))
  require('./launch.cjs').ensureBuilt();
