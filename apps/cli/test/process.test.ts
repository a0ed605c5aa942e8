import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { availableParallelism, tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { CLI, preload, run, shell, start } from './run.js';

/** Presses Ctrl-C once the command's first worker is up, which shows that it is hard at work. */
async function interrupt(line, signal = 'SIGINT') {
  const { child, until, ended } = start(
    line,
    preload(`process.on('worker', (w) => w.on('online', () => console.error('at work')))`),
  );
  await until('err', 'at work');
  child.kill(signal);
  return ended;
}

test.each(['fortune simulate', 'love simulate', 'football simulate 9 3 4 3 3 4 3'])(
  'Ctrl-C in %s prints what was counted',
  async (line) => {
    const { status, out } = await interrupt(`${line} --trials 1e12 --threads 2 --format json`);
    const { complete, trials, outcomes } = JSON.parse(out);
    expect([status, complete, trials > 0]).toEqual([130, false, true]);
    expect(outcomes.reduce((sum, outcome) => sum + outcome.count, 0)).toBe(trials);
  },
);

test.each(['SIGTERM', 'SIGHUP'])(
  '%s is taken as Ctrl-C, and the part still merges',
  async (signal) => {
    const line = 'fortune simulate --trials 1e12 --seed 8 --shard 2/3 --threads 2 --format json';
    const { status, out } = await interrupt(line, signal);
    const merged = shell('cat | oddsmith merge /dev/stdin --format json', { input: out });
    expect([status, JSON.parse(merged.out).trials]).toEqual([130, JSON.parse(out).trials]);
    expect(merged.err).toContain('finished trials are included: 2. Run again: 1-3.');
  },
);

test('a part that cannot be merged is announced before it is run', async () => {
  const { err } = await interrupt(
    'fortune simulate --trials 1e12 --seed 8 --shard 1/2 --threads 2',
  );
  expect(err).toMatch(/^oddsmith: --shard without --format json .*\nat work/);
});

test('no more workers start than there are cores', () => {
  const node = preload(`process.on('worker', () => console.error('a worker'))`);
  const { err } = run('fortune simulate --trials 1e7 --threads 256', { node });
  expect(err.split('a worker').length - 1).toBeLessThan(availableParallelism());
});

test.each([
  ['fortune solve --coins 90,90', /^$/],
  ['fortune play --games 1e8', /^$/],
  ['love solve --size 20', /^$/],
  ['love play --size 20 --hint', /^$/],
  ['love simulate --size 20 --strategy optimal', /\n0 games of 1,000,000 \(incomplete\)\n$/],
])('Ctrl-C stops %s', async (line, printed) => {
  expect(await interrupt(line)).toEqual({
    status: 130,
    out: expect.stringMatching(printed),
    err: expect.stringContaining('Interrupted'),
  });
});

test("Ctrl-C at Love's prompt prints the win rate", async () => {
  const { child, until, ended } = start('love --size 1 --turns 1');
  child.stdin.write('0 0\n');
  await until('out', 'Play again');
  child.kill('SIGINT');
  expect(await ended).toEqual({
    status: 130,
    out: expect.stringMatching(/Player Win Rate: 0.000000\n$/),
    err: '',
  });
});

test('Love ends on n without waiting for the input to end', async () => {
  const { child, ended } = start('love --size 1 --turns 1');
  child.stdin.write('0 0 n\n');
  expect((await ended).status).toBe(0);
});

test.each(['fortune simulate --trials 1e12 --threads 2', 'fortune solve'])(
  'a worker that dies in %s is an error',
  (line) => {
    const node = preload(`process.on('worker', (w) => w.on('online', () => w.terminate()))`);
    expect(run(line, { node })).toEqual({
      status: 1,
      out: '',
      err: expect.stringMatching(/^oddsmith: .*worker died.*\n$/),
    });
  },
);

test.each(['football 99 3 4 3 3 4 3', 'love', '--help'])(
  'a closed pipe ends %s quietly',
  async (line) => {
    const { child, ended } = start(line);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, err: '' });
  },
);

test
  .runIf(existsSync('/dev/full'))
  .each(['football 1 3 4 3 3 4 3', 'love', 'fortune simulate', 'web'])(
  'a full disk is an error in %s',
  (line) => {
    const { status, err } = run(line, { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] });
    expect([status, err]).toEqual([1, expect.stringMatching(/^oddsmith: .*disk is full.*\n$/)]);
  },
);

test('a file that takes only part of the report is an error too', () => {
  const cwd = mkdtempSync(`${tmpdir()}/oddsmith-`);
  const script = 'ulimit -f 2; "$0" "$1" football 4 3 4 3 3 4 3 > report.txt';
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, CLI], {
    cwd,
    encoding: 'utf8',
  });
  rmSync(cwd, { recursive: true });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot write the result')]);
});

test.runIf(process.platform === 'linux' && existsSync('/usr/bin/script'))(
  'bars and colour are for terminals, and NO_COLOR is honoured',
  () => {
    const line = 'fortune solve --coins 3,2,1';
    const onTerminal = (NO_COLOR) =>
      String(
        spawnSync('script', ['-qec', `"$NODE" "$CLI" ${line}`, '/dev/null'], {
          env: { ...process.env, NODE: process.execPath, CLI, NO_COLOR },
        }).stdout,
      );
    const looks = (text) => [text.includes('█'), text.includes('\x1b[36m')];
    expect([onTerminal(''), onTerminal('1'), run(line).out].map(looks)).toEqual([
      [true, true],
      [true, false],
      [false, false],
    ]);
  },
);

test('web serves the site, and nothing else', async () => {
  const { child, until, ended } = start('web');
  const { hostname, port } = new URL(await until('out', '\n'));
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)),
    );
  const paths = [
    '/',
    '/?game=love',
    '/icon.svg',
    '/../oddsmith.js',
    '/%2e%2e/package.json',
    '/assets',
    '/%',
  ];
  const statuses = await Promise.all(paths.map(statusOf));
  const second = run(`web --port ${port}`);
  child.kill('SIGINT');
  expect([hostname, statuses]).toEqual(['127.0.0.1', [200, 200, 200, 404, 404, 404, 404]]);
  expect(second).toEqual({ status: 1, out: '', err: expect.stringContaining('it is in use') });
  expect((await ended).status).toBe(130);
});
