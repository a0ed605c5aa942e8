// Nobody is marked down for our input, our build or our folders.
import { fortune } from '@oddsmith/fortune-core/game';
import { love } from '@oddsmith/love-core/game';
import { spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, terminalOf } from '../../../engine/kit/test/support/terminal.js';
import { FORTUNE_CHECKER, LOVE_CHECKER, withCheck } from '../src/index.js';
import { recipeFor } from '../src/run/recipes.js';

const { json, run } = terminalOf([
  withCheck(fortune, FORTUNE_CHECKER),
  withCheck(love, LOVE_CHECKER),
]);
const { cwd } = scratch();
const has = (program) => process.platform === 'linux' && !spawnSync(program, ['--version']).error;
const LOVE = readFileSync(join(import.meta.dirname, 'students/love.py'), 'utf8');
const RIGHT = join(import.meta.dirname, '../../../../examples/outputs/fortune.txt');

function saveClass(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name, path)), { recursive: true });
    writeFileSync(join(cwd, name, path), text);
  }
  return join(cwd, name);
}

const verdictsOf = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ name, verdict }) => [name, verdict]));

describe.runIf(['g++', 'python3'].every(has))('mark', () => {
  test('a program that takes our input otherwise needs a look, and one with a mistake still fails', async () => {
    const reversed = LOVE.replace(
      '"In a new city (y/n)? ") == "y"',
      '"In the same city (y/n)? ") == "n"',
    );
    const folder = saveClass('typed', {
      'from-one.py': LOVE.replace('map(str, range(size))', 'map(str, range(1, size + 1))').replace(
        '{y}  ',
        '{y + 1}  ',
      ),
      'one-a-line.py': LOVE.replace(/tuple\(map.*/, 'int(input("x? ")), int(input("y? "))'),
      'reversed.py': reversed,
      'reversed-and-wrong.py': reversed.replace('else ""', 'else "squared"'),
      'right.py': LOVE,
      'small-corner.py': LOVE.replace(/randrange\(size\)/g, 'randrange(min(5, size))'),
      'no-last-row.py': LOVE.replace(
        'random.randrange(size))',
        'random.randrange(max(1, size - 1)))',
      ),
      'not-under-three.py': `import sys, io\ntyped = sys.stdin.read()\nassert int(typed.split()[0]) >= 3\nsys.stdin = io.StringIO(typed)\n${LOVE}`,
    });
    const marked = await json(['love', 'mark', folder]);
    expect(verdictsOf(marked)).toEqual({
      'from-one.py': 'review',
      'one-a-line.py': 'review',
      'reversed.py': 'review',
      'reversed-and-wrong.py': 'fail',
      'right.py': 'pass',
      'small-corner.py': 'fail',
      'no-last-row.py': 'fail',
      'not-under-three.py': 'review',
    });
    for (const { verdict, review } of marked.submissions)
      expect(review.join().includes('The program and its input fell out of step')).toBe(
        verdict === 'review',
      );
  });

  test("what works with the student's own command works with ours", async () => {
    const cpp = (more) =>
      `#include <fstream>\n#include <iostream>\n${more}\nint main() { first(); std::cout << std::ifstream("${RIGHT}").rdbuf(); }`;
    const python = `print(open("${RIGHT}").read())`;
    const folder = saveClass('built', {
      'no-return.cpp': cpp('int first() { for (int i = 0; i < 3; i++) std::cout << std::endl; }'),
      'u8.cpp': cpp('void first() { std::string(u8"x"); }'),
      'newer.cpp': cpp('consteval void first() {}'),
      'wide.cpp': Buffer.from(`\ufeff${cpp('void first() {}')}`, 'utf16le'),
      'old-page.cpp': Buffer.from(cpp('void first() { std::string("Würfel"); }'), 'latin1'),
      'cmake/main.cpp': cpp('void first() {}'),
      'cmake/build/CMakeCache.txt': '',
      'cmake/build/Makefile': 'all:\n\tfalse\n',
      'capitals/MAIN.CPP': cpp('void first() {}'),
      'package/game/main.py': `from game.dice import SIDES\n${python}`,
      'package/game/dice.py': 'SIDES = 6',
      'relative/src/game/main.py': `from .dice import SIDES\n${python}`,
      'relative/src/game/dice.py': 'SIDES = 6',
      'sibling/game/main.py': `from game import SIDES\n${python}`,
      'sibling/game/game.py': 'SIDES = 6',
      'doctest.py/game.py': `import doctest\n${python}`,
      'library/game.py': `from lib import rules\n${python}`,
      'library/lib/rules.py': `# ${'long '.repeat(99)}`,
    });
    chmodSync(join(folder, 'cmake'), 0o555);
    const marked = await json(['fortune', 'mark', folder]);
    chmodSync(join(folder, 'cmake'), 0o755);
    expect(Object.values(verdictsOf(marked))).toEqual(Array(12).fill('pass'));
  });

  test('a typo in C++20 is the error that is reported', async () => {
    const folder = saveClass('typo', {
      'typo.cpp': 'consteval int six() { return 6; }\nint main() { return six() + sevn; }',
    });
    const [{ findings }] = (await json(['fortune', 'mark', folder])).submissions;
    expect(findings[0].message).toMatch(/^The source does not build.\n.*sevn/);
  });

  test('edited feedback is kept with its runs, and each line number is in a saved run', async () => {
    const folder = saveClass('edited', { 'ann.py': LOVE.replace('else ""', 'else "squared"') });
    const notes = join(cwd, 'edited-notes');
    const mark = () => run(['love', 'mark', folder, '--feedback', notes]);
    const read = (path) => readFileSync(join(notes, path), 'utf8');
    await mark();
    expect((await mark()).err).toBe('');
    const [, line, quoted, about] = /at line (\d+):\n(.*)[^]*?in the run with (.*)\./.exec(
      read('ann.py.txt'),
    );
    const [, output, input] = new RegExp(`with ${about} printed (.*), given (.*)\\.`).exec(
      read('ann.py.txt'),
    );
    expect([read(output).split('\n')[line - 1].trim(), read(input)[0]]).toEqual([quoted, '5']);

    appendFileSync(join(notes, 'ann.py.txt'), 'See me.');
    expect((await mark()).err).toContain('is kept. The new feedback is in ann.py.new.txt');
    expect([read('ann.py.txt').endsWith('See me.'), read('ann.py.new.txt')]).toEqual([
      true,
      expect.stringContaining('ann.py.new.runs/1-output.txt'),
    ]);
  });

  test('a program with other luck is run until every rule has come up, and one without needs a look', async () => {
    const played = (seed) =>
      `python3 "${join(import.meta.dirname, 'students/fortune.py')}" ${seed}`;
    // Each run takes the next seed. With the first, no 2 comes while field 7 has coins.
    const next = `$(echo >> count; echo $((700007 + $(wc -l < count) - 1)))`;
    const folder = saveClass('luck', {
      'fixed.sh': `${played(700007)} '' 300`,
      'right.sh': `${played(next)} '' 300`,
      'wrong.sh': `${played(next)} 2-takes-pile 300`,
    });
    const { submissions } = await json([
      'fortune',
      'mark',
      folder,
      '--run',
      'sh {}',
      '--games',
      '300',
    ]);
    // This program's table has no ids, so at best it is incomplete.
    const movesOf = ({ verdict, requirements }) => [
      verdict,
      requirements.find(({ id }) => id === 'moves').status,
    ];
    expect(submissions.map(movesOf)).toEqual([
      ['review', 'untested'],
      ['incomplete', 'met'],
      ['fail', 'broken'],
    ]);
  });

  test('feedback that cannot be written costs no marks, and new columns come last', async () => {
    const folder = saveClass('blocked', {
      'ann.sh': `cat "${RIGHT}"`,
      'notes/ann.sh.txt/in the way': '',
    });
    const { out, err } = await run([
      'fortune',
      'mark',
      folder,
      '--run',
      'sh {}',
      '--format',
      'csv',
      '--feedback',
      join(folder, 'notes'),
    ]);
    expect(out).toMatch(
      /,counts,findings,notes,round-numbers,ids,review\nann.sh,pass,.*,met,met,\n$/,
    );
    expect(err).toContain('The feedback of ann.sh cannot be written');
  });
});

test.each([
  ['class Die {}\npublic abstract class Game { public static void main(String[] a) {} }', 'Game'],
  [
    "public class Game {\nclass Die { char c = '{'; } // class Old\nstatic public void main(String... a) {} }",
    'Game',
  ],
  ['public class Die {}\n  final class Main { public static void main(String[] a) {} }', 'Main'],
  [
    'public class Game { static class Play { public static void main(String[] a) {} } }',
    "'Game$Play'",
  ],
])('Java runs the class that has main: %j', (text, name) => {
  expect(
    recipeFor([{ path: 'ann.java', text }])
      .run.split(' ')
      .at(-1),
  ).toBe(name);
});
