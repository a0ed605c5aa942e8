import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cloneInto, ROOT, scratch, sh, start } from './checkout.js';

const PACKED = join(ROOT, 'dist', 'packages');
const NAMES = ['cli', 'football-core', 'fortune-core', 'game', 'love-core', 'montecarlo', 'rng'];
const folder = scratch();
const tarball = (name) =>
  `"${join(
    PACKED,
    readdirSync(PACKED).find((file) => file.startsWith(`oddsmith-${name}-`)),
  )}"`;
const install = (what, into, env) =>
  sh(`echo '{"type":"module"}' > package.json && npm install --prefer-offline ${what}`, into, env);

beforeAll(() => sh('./pnpm pack:all', ROOT));

async function expectBothCommands(home) {
  expect(await sh('node_modules/.bin/Football 1 3 4 3 3 4 3', home)).toContain('Results:');
  expect(
    await sh('node_modules/.bin/oddsmith fortune simulate --trials 1e7 --threads 2 2>&1', home),
  ).toContain('simd engine');
  expect(await sh('node_modules/.bin/oddsmith fortune solve --coins 1,1', home)).toContain(
    '12.195',
  );
  expect(
    await sh(
      'node_modules/.bin/oddsmith new pig.ts --from pig && node_modules/.bin/oddsmith pig.ts solve --goal 20',
      home,
    ),
  ).toContain('61.555854');
  const example = (name) => `"${join(ROOT, 'examples', name)}"`;
  expect(
    await sh(`node_modules/.bin/oddsmith league solve --results ${example('results.csv')}`, home),
  ).toContain('Kelby Town');
  expect(
    await sh(`node_modules/.bin/oddsmith fortune check ${example('outputs/fortune.txt')}`, home),
  ).toContain('right, as far');
  const web = start('node_modules/.bin/oddsmith web', home);
  const page = await fetch(await web.until('out', '\n'))
    .then((response) => response.text())
    .finally(() => web.kill('SIGTERM'));
  expect(page).toContain('<title>Oddsmith</title>');
}

test("the CLI's tarball needs nothing else", async () => {
  const home = folder('cli');
  await install(`--offline ${tarball('cli')}`, home);
  await expectBothCommands(home);
});

test('a git address installs', { timeout: 600_000 }, async () => {
  const home = folder('git');
  // Building from nothing is the business of clone.test.ts; here turbo may reuse its work.
  await install(`"git+file://${await cloneInto(folder('repository'))}"`, home, {
    TURBO_CACHE_DIR: join(ROOT, '.turbo', 'cache'),
  });
  await expectBothCommands(home);
});

test.each([
  ['fortune-core', 'core.solve({ coins: [1, 1] }).outcomes.length'],
  ['love-core', 'new core.Game(createRng(8), { size: 2 }).size'],
  ['football-core', 'core.playTournament(createRng(8), { games: 2 }).summary.games'],
])('%s imports and type-checks with rng alone', async (name, two) => {
  const home = folder(name);
  await install(`${tarball('rng')} ${tarball(name)}`, home);
  expect(readdirSync(join(home, 'node_modules', '@oddsmith'))).toEqual([name, 'rng']);
  const source = `import * as core from '@oddsmith/${name}';
    import { createRng } from '@oddsmith/rng';
    export const two: number = ${two};
    // @ts-expect-error: the types must be real ones.
    export const wrong: string = core.createSimulation({ seed: createRng().seed }).blockSize;`;
  writeFileSync(join(home, 'use.ts'), source);
  await sh(
    `"${ROOT}/node_modules/.bin/tsc" --strict --module nodenext --target es2022 --lib es2022 use.ts`,
    home,
  );
  expect(
    await sh(
      `node -e "import('./use.js').then(({ two }) => process.stdout.write(String(two)))"`,
      home,
    ),
  ).toBe('2');
});

test.each(NAMES)('publint and attw find nothing in %s', async (name) => {
  const tools = join(ROOT, 'e2e', 'node_modules', '.bin');
  expect(await sh(`"${tools}/publint" run --strict ${tarball(name)}`, ROOT)).toContain('All good');
  // The CLI has commands only, and nothing to import.
  if (name !== 'cli') await sh(`"${tools}/attw" ${tarball(name)}`, ROOT);
});
