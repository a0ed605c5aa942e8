import { fortune as fortuneAlone } from '@oddsmith/fortune-core/game';
import { love as loveAlone } from '@oddsmith/love-core/game';
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { conforms } from '../../../engine/kit/test/support/conforms.js';
import { pins } from '../../../engine/kit/test/support/released.js';
import { scratch, terminalOf } from '../../../engine/kit/test/support/terminal.js';
import { FORTUNE_CHECKER, LOVE_CHECKER, withCheck } from '../src/index.js';
import MISTAKES from './students/mistakes.json';

const fortune = withCheck(fortuneAlone, FORTUNE_CHECKER);
const love = withCheck(loveAlone, LOVE_CHECKER);
const terminal = terminalOf([fortune, love]);
const { json, read, run } = terminal;
const { cwd, save } = scratch();
const ROOT = resolve('../../..');

conforms(fortune, ['check', 'mark']);
conforms(love, ['check', 'mark']);
pins(terminal, {
  'fortune-check': 'fortune check ../../../examples/outputs/fortune.txt',
  'fortune-check-wrong': 'fortune check ../../../examples/outputs/fortune-wrong.txt',
  'love-check': 'love check ../../../examples/outputs/love.txt',
});

const student = (name) => join(import.meta.dirname, 'students', name);
const has = (program) => process.platform === 'linux' && !spawnSync(program, ['--version']).error;
const example = (name) => readFileSync(join(ROOT, 'examples/outputs', name), 'utf8');

/** The interpreter itself, since a version manager's stand-in can take longer than the program. */
const python = () =>
  String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim();

const LANGUAGES = [
  [
    'g++',
    (game) => (
      execFileSync('g++', ['-O1', '-o', join(cwd, game), student(`${game}.cpp`)]),
      [join(cwd, game)]
    ),
  ],
  ['python3', (game) => [python(), '-S', student(`${game}.py`)]],
];

/** Python is slow, and a generator that is found shows any mistake in this many. */
const GAMES = '2000';

function expectNamed({ verdict, findings, notes }, words) {
  expect({ verdict, findings, notes }).toMatchObject(
    words
      ? { verdict: 'fail', findings: [{ message: expect.stringContaining(words) }] }
      : { verdict: 'pass' },
  );
}

for (const [tool, prepare] of LANGUAGES) {
  describe.runIf(has(tool))(`programs for ${tool}`, () => {
    test('Fortune passes when it is right, and each mistake is one finding that names it', async () => {
      const [program, ...args] = prepare('fortune');
      const all = Object.entries({ '': '', ...MISTAKES.fortune });
      const printed = await Promise.all(
        all.map(([mistake]) => promisify(execFile)(program, [...args, '8', mistake, GAMES])),
      );
      const outputs = printed.map(({ stdout }) => ({ text: stdout, savedAt: 0 }));
      const { settings } = read('fortune check', { FILE: '-', games: GAMES });
      const reports = await fortune.tasks.judgeAll({ outputs, settings }, { onProgress() {} });
      reports.forEach((report, i) => expectNamed(report, all[i][1]));
      const brokenBy = (mistake) =>
        having(reports[all.findIndex(([name]) => name === mistake)], 'broken');
      expect(brokenBy('one-draw')).toContain('fair-dice');
      expect(brokenBy('2-takes-pile')).toContain('moves');
      expect(brokenBy('finishes-round')).toEqual(['rounds', 'counts']);
      expect(reports[0]).toMatchObject({
        unseen: [],
        generator: { rng: tool === 'g++' ? 'glibc' : 'python', seed: '8' },
      });
    });

    test('so does Love, run by --run', async () => {
      const command = prepare('love')
        .map((word) => `"${word}"`)
        .join(' ');
      const all = Object.entries({ right: '', ...MISTAKES.love });
      const files = all.map(([mistake]) => save(mistake, ''));
      const checked = await json(
        ['love', 'check', '--run', `${command} 8 $(basename {})`, ...files],
        {
          cwd,
        },
      );
      checked.files.forEach((report, i) => expectNamed(report, all[i][1]));
      expect(checked.files[0].unseen).toEqual([]);
    });
  });
}

test.each([
  '--seed 77 --rng java --one-stream',
  '--seed hello --show-game 3',
  '--seed 5 --rng msvc --house-rules 4=pay --out cannot-pay',
])('our own play with %s is confirmed exactly', async (flags) => {
  const rules = flags.slice(flags.indexOf(' --house') >>> 0);
  const { status, out } = await run(`fortune check -${rules}`, {
    input: (await run(`fortune play ${flags}`)).out,
  });
  expect([status, out]).toEqual([
    0,
    expect.stringContaining('the rules give exactly these counts'),
  ]);
});

test('a name of --names that no line has is no fault of the program', async () => {
  const { files } = await json('fortune check - --names Jörg,Bert,Carl,Dirk,Erni,Fred', {
    input: example('fortune.txt'),
  });
  expect(files[0]).toMatchObject({
    verdict: 'unreadable',
    notes: [expect.stringContaining('Jörg')],
  });
});

test('a seed from the clock is found', async () => {
  const file = save(
    'clock.txt',
    (await run('fortune --seed 1700000000 --rng macos --games 0')).out.replace(/.*/, ''),
  );
  utimesSync(join(cwd, file), 1700001234, 1700001234);
  expect((await json(['fortune', 'check', file], { cwd })).files[0].generator).toEqual({
    rng: 'macos',
    seed: '1700000000',
  });
});

test('a folder is marked by one command, and no bad file stops the rest', async () => {
  const right = example('fortune.txt');
  mkdirSync(join(cwd, 'class'));
  const files = {
    '=a\x1b[31m.txt': Buffer.from(`\ufeff${right.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'b.txt': Buffer.from(
      right
        .replaceAll('coins', '\x1b[1mMünzen\x1b[0m')
        .toUpperCase()
        .replace(/\dM(?=\W|M)/g, (code) => code.toLowerCase()),
      'latin1',
    ),
    'c.txt': right.slice(0, 1500),
    'd.txt': example('fortune-wrong.txt'),
    'e.txt': Buffer.from(Array.from({ length: 1e5 }, (_, i) => (i * i) % 251)),
    'f.txt': 'Abel 1 '.repeat(1.5e6),
    'g.txt': Buffer.alloc(21e6),
  };
  for (const [name, text] of Object.entries(files)) save(join('class', name), text);
  const { status, out } = await run('fortune check class --format csv', { cwd });
  const verdicts = out
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(',')[1]);
  expect([status, verdicts]).toEqual([
    3,
    ['pass', 'pass', 'fail', 'fail', 'unreadable', 'unreadable', 'unreadable'],
  ]);
  expect(out).not.toContain('\x1b');
});

const withLine = (text, line, change) =>
  text
    .split('\n')
    .map((one, i) => (i + 1 === line ? change(one) : one))
    .join('\n');
const checked = async (game, input) => (await json(`${game} check -`, { input })).files[0];
const having = ({ requirements }, wanted) =>
  requirements.filter(({ status }) => status === wanted).map(({ id }) => id);

test('a misprinted roll that fits its own line is found there, by the generator', async () => {
  const { findings } = await checked(
    'fortune',
    withLine(example('fortune.txt'), 5, (line) => line.replace('rolls 11', 'rolls 10')),
  );
  expect(findings).toMatchObject([{ line: 5, message: expect.stringContaining('gives 11 here') }]);
});

test.each([
  ['fortune', /\nName[^]*/, '\n', ['table-of-wins', 'percentages', 'counts', 'ids']],
  ['fortune', /(\w+ \(\d\) has.*\n)+/, '', ['standings']],
  ['fortune', /Coins on the board.*/, '', ['coins-on-board']],
  ['fortune', /\t[\d.]+%/g, '', ['percentages']],
  ['fortune', /(?<=^\w+)\t\d(?=\t)/gm, '', ['ids']],
  ['fortune', /Round \d+: /g, '', ['round-numbers']],
  ['love', /^ +0 1 .*\n/gm, '', ['x-axis']],
  ['love', /Your win rate.*/, '', ['win-rate']],
  ['love', /^[^]*?(?=Turn 1)/, '', ['opening-board']],
  ['love', /You are .*/g, '', ['turn-points']],
])('%s without %s passes, and is incomplete', async (game, piece, rest, missing) => {
  const input = example(`${game}.txt`).replace(piece, rest);
  const report = await checked(game, input);
  expect([report.verdict, report.complete, having(report, 'missing')]).toEqual([
    'pass',
    false,
    missing,
  ]);
});

test.each([
  ['fortune', /Round 7:/, 'Round 8:', 'round-numbers'],
  ['fortune', /(Bert \(1\).*)\n(.*)\n(.*)/, '$1, $3, $2', 'standings'],
  ['fortune', /Fred\t5.*\n/, '', 'table-of-wins'],
  ['fortune', /\t(\d+)\.\d+%/g, (_, whole) => `\t${(whole / 100).toFixed(2)}%`, 'percentages'],
  ['love', /Turn 4[^]*/, '', 'turns'],
])('%s with %s changed breaks its %s', async (game, piece, wrong, id) => {
  expect(
    having(await checked(game, example(`${game}.txt`).replace(piece, wrong)), 'broken'),
  ).toEqual([id]);
});

test('a line that is not understood is listed, and what rests on it is untested', async () => {
  const report = await checked(
    'love',
    example('love.txt').replace('Final scores\n  You: 10.40\n  Rival: 9.89', 'Punkte: 99.9 zu 1.5'),
  );
  expect([report.verdict, report.complete]).toEqual(['pass', true]);
  expect(having(report, 'untested')).toContain('totals');
  expect(report.notes).toContain('Not understood, so not checked: line 48, "Punkte: 99.9 zu 1.5".');
  const fortune = await checked(
    'fortune',
    withLine(example('fortune.txt'), 9, (line) => `${line}\nBert wins a bonus of 3`),
  );
  expect(fortune.notes).toContain(
    'Not understood, so not checked: line 10, "Bert wins a bonus of 3".',
  );
});

test.each([
  ['fortune', /Coins on the board: 3/, '$&\nThe winner is Bert with 18 coins!'],
  ['love', /Sorry, you lose./, 'Your rival wins by 0.51. May the best player win next time.'],

  ['love', / \.(?= |$)/gm, ' o'],
  ['love', /(?<=^\d.*) ([.PRL])(?= |$)/gm, ' [$1]'],
])('%s with %s changed to %j is still right', async (game, piece, other) => {
  const report = await checked(game, example(`${game}.txt`).replace(piece, other));
  expect([report.findings, report.complete, having(report, 'met')]).toEqual([
    [],
    true,
    expect.arrayContaining([game === 'love' ? 'winner' : 'standings']),
  ]);
});

test('source code is not run, and points to mark', async () => {
  expect((await json(['love', 'check', student('love.cpp')])).files[0]).toMatchObject({
    verdict: 'unreadable',
    notes: [expect.stringContaining('with mark')],
  });
});

test.each([
  ['love', /Final scores/, 'Tie\n$&', 'Could not check: winner. See line 48, "Tie".'],
  [
    'love',
    /Final scores[^]*?9.89/,
    'Final score: You 10.40 - 9.89 Rival',
    'Could not check: totals. See line 48',
  ],
  ['love', /Turn 2/, 'You got nearer today!\n$&', 'Could not check: turn points.'],
  [
    'fortune',
    /\t(\d+)\.(\d+)%/g,
    (_, whole, rest) => `\t0.${whole.padStart(2, '0')}${rest}`,
    'Could not check: percentages.',
  ],
  ['fortune', /[^]+/, '$&$&', 'Another game or run seems to follow'],
  ['fortune', /(?<=^\w+\t)\d(?=\t)/gm, '0', 'Could not check: ids.'],
  [
    'fortune',
    /2969\t29.69(.*\n.*)2577\t25.77/,
    '2968\t29.68$12578\t25.78',
    'neither the rules nor a known mistake',
  ],
])('%s with %s changed to %j needs a look', async (game, piece, other, reason) => {
  const input = example(`${game}.txt`).replace(piece, other);
  const { status, out } = await run(`${game} check -`, { input });
  expect([status, out]).toEqual([0, expect.stringContaining(': needs a look\n')]);
  expect((await checked(game, input)).review[0]).toContain(reason);
});

test("the verdict in check's CSV says what the headline says", async () => {
  const right = example('fortune.txt');
  const files = [right, right + right, right.replace(/Coins on the board.*/, '')].map((text, i) =>
    save(`csv${i}.txt`, text),
  );
  const { out } = await run(['fortune', 'check', ...files, '--format', 'csv'], { cwd });
  expect(out.match(/(?<=^csv\d.txt,)\w+/gm)).toEqual(['pass', 'review', 'incomplete']);
});

test.each([
  ['--games 1000', (text) => text, 'Part 2 has 1,000 games, and 10,000 were asked for.'],
  [
    '--games 10000',
    (text) => text.replace(/^Name/m, `${'Game 7 won by Abel\n'.repeat(1e4)}$&`),
    'Part 2 should print only its table',
  ],
  [
    '--games 0 --rounds 21',
    (text) => text,
    'This move is in round 21, and there should be 20 rounds.',
  ],
])('play %s, changed by %s, breaks a plain demand', async (flags, change, message) => {
  const { findings } = await checked(
    'fortune',
    change((await run(`fortune play --seed 8 ${flags}`)).out),
  );
  expect(findings).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test.each(['Abel', 'Carl', 'Fred'])(
  'a garbled row of %s is named, and its neighbours are not',
  async (name) => {
    const lines = example('fortune.txt').split('\n');
    const at = lines.findLastIndex((line) => line.startsWith(name));
    const { notes, review, reviewLines } = await checked(
      'fortune',
      lines.with(at, `${name}\t??\t3x`).join('\n'),
    );
    expect(new Set([...notes, ...review].join().match(/(?<=line )\d+/g))).toEqual(
      new Set([`${at + 1}`]),
    );
    expect(reviewLines).toEqual([at + 1]);
  },
);
