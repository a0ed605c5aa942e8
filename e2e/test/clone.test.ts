// One fresh clone, taken through what a newcomer does to it. The tests follow on from each other.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { cloneInto, ROOT, scratch, sh, start } from './checkout.js';

const FOOTBALL = './Football 4 2 4 4 4 3 3 --seed 8';
const folder = scratch();
const clone = await cloneInto(folder('a path with spaces'));

test('a first run that is killed while installing leaves nothing in the way', async () => {
  const first = start(FOOTBALL, clone);
  let over = false;
  void first.ended.then(() => (over = true));
  while (!over && !existsSync(join(clone, 'node_modules', '.pnpm'))) await setTimeout(5);
  first.kill('SIGKILL');
  expect((await first.ended).out).toBe('');
  await sh('./pnpm install', clone);
});

test.each([
  ['football', 'Results:'],
  ['fortune', 'Part 2'],
  ['love', 'Player Win Rate'],
])('%s-core starts by itself, unbuilt', async (game, text) => {
  expect(
    await sh(`echo 1 0 0 0 0 0 0 0 0 0 0 | ./pnpm --filter @oddsmith/${game}-core start`, clone),
  ).toContain(text);
});

test('two first runs at once each give the result alone', { timeout: 600_000 }, async () => {
  const [football, love] = await Promise.all([
    start(`${FOOTBALL} > Output.txt`, clone).ended,
    start('echo 2 1 1 | ./oddsmith love --turns 1 --format json', clone).ended,
  ]);
  expect([football.status, love.status, football.err + love.err]).toEqual([
    0,
    0,
    expect.stringContaining('building'),
  ]);
  expect(readFileSync(join(clone, 'Output.txt'), 'utf8')).toBe(await sh(FOOTBALL, ROOT));
  expect(JSON.parse(love.out).games).toHaveLength(1);
});

test('a later run starts at once, from any folder and through a link', async () => {
  const line = `ln -s "${clone}/oddsmith" odds && ./odds fortune solve --coins 1,1`;
  expect(await start(line, folder('elsewhere')).ended).toEqual({
    status: 0,
    out: expect.stringContaining('12.195'),
    err: '',
  });
});

test('a change to one core is retested only where it matters', async () => {
  const hashes = async () => {
    const { tasks } = JSON.parse(await sh('./pnpm exec turbo run test --dry=json', clone));
    return tasks.filter(({ task, command }) => task === 'test' && command.startsWith('vitest'));
  };
  const before = await hashes();
  appendFileSync(join(clone, 'packages/love-core/src/rules.ts'), '// changed\n');
  const changed = (await hashes()).filter(({ hash }, i) => hash !== before[i].hash);
  await sh('git checkout -q packages', clone);
  expect(changed.map((task) => task.directory).sort()).toEqual([
    'apps/bench',
    'apps/cli',
    'apps/commands',
    'e2e',
    'packages/love-core',
  ]);
});

test('a changeset for one core bumps it alone, and newer sources are rebuilt', async () => {
  writeFileSync(
    join(clone, '.changeset/test.md'),
    "---\n'@oddsmith/love-core': minor\n---\n\nA change.\n",
  );
  await sh('./pnpm exec changeset version', clone);
  expect(await sh('git diff -G\'"version"\' --name-only && git checkout -q .', clone)).toBe(
    'packages/love-core/package.json\n',
  );
  appendFileSync(join(clone, 'apps/cli/src/oddsmith.ts'), "console.error('edited');\n");
  expect((await start('./oddsmith --version', clone).ended).err).toMatch(/building[^]*edited/);
});
