const { pnpm } = require('./pnpm.cjs');

/**
 * Run in a package: builds what it imports (`^...`), or that and itself (`...`). Under turbo that is
 * done already, and `pnpm --filter NAME build` or `test` would otherwise find it missing or stale.
 */
function buildNeeds(which) {
  if (process.env.TURBO_HASH) return;
  const { name } = require(`${process.cwd()}/package.json`);
  const flags = [`--filter=${name}${which}`, '--output-logs=errors-only'];
  if (pnpm(['exec', 'turbo', 'run', 'build', ...flags], 'inherit') !== 0) process.exit(1);
}

module.exports = { buildNeeds };
