// `npm install git+...` runs this to get the two commands built. A plain `pnpm install` needs no build.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) require('./launch.cjs').ensureBuilt();
