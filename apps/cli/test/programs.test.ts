// `check --run` and `mark`, with real processes.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { json, ROOT, run, start } from './run.js';

const cwd = mkdtempSync(join(tmpdir(), 'oddsmith-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const has = (program) => !spawnSync(program, ['--version']).error;
const student = (name) =>
  readFileSync(join(ROOT, 'packages/tools/check/test/students', name), 'utf8');
const RIGHT = `cat "${join(ROOT, 'examples/outputs/fortune.txt')}"`;

function save(name, text) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), text);
  return join(cwd, name);
}

/** A script that starts a sleeper in a process group of its own, and waits. */
const sleeper = (name) => `timeout 600 sh -c 'echo $$ > "${join(cwd, name)}"; exec sleep 600'`;
const started = (name) =>
  vi.waitFor(() => expect(readFileSync(join(cwd, name), 'utf8')).toMatch(/\n/), {
    timeout: 60_000,
  });
const commandOf = (name) =>
  String(spawnSync('sh', ['-c', `cat /proc/$(cat ${name})/cmdline`], { cwd }).stdout);

describe.runIf(process.platform === 'linux')('check --run', () => {
  test.each([
    ['crash', 'kill -SEGV $$', 'crashed'],
    ['flood', 'yes', '20 MB'],
    ['time-limit', 'while :; do :; done', 'It was busy'],
    ['time-limit', sleeper('slow'), 'It was waiting'],
  ])('a program that ends in %s is a finding: %s', (rule, script, words) => {
    const file = save(`${rule} $(touch read);.sh`, script);
    const { files } = json(['fortune', 'check', '--time-limit', '2', '--run', 'sh {}', file], {
      cwd,
    });
    expect(files[0]).toMatchObject({
      verdict: 'fail',
      complete: false,
      findings: [{ rule, line: null, message: expect.stringContaining(words) }],
    });
    expect(existsSync(join(cwd, 'read'))).toBe(false);
    if (words === 'It was waiting') expect(commandOf('slow')).toBe('');
  });

  test.each(['SIGQUIT', 'SIGKILL'])('nothing is left running after %s', async (signal) => {
    const { child, ended } = start([
      'fortune',
      'check',
      '--run',
      'sh {}',
      save(`${signal}.sh`, sleeper(signal)),
    ]);
    await started(signal);
    expect(commandOf(signal)).not.toBe('');
    child.kill(signal);
    await ended;
    await vi.waitFor(() => expect(commandOf(signal)).toBe(''), { timeout: 10_000 });
  });

  test('SIGTERM prints the verdicts so far', async () => {
    const files = [save('first.sh', RIGHT), save('second.sh', sleeper('second'))];
    const { child, ended } = start([
      'fortune',
      'check',
      '--format',
      'json',
      '--run',
      'sh {}',
      ...files,
    ]);
    await started('second');
    child.kill('SIGTERM');
    const { status, out } = await ended;
    expect([status, JSON.parse(out), commandOf('second')]).toMatchObject([
      130,
      { files: [{ verdict: 'pass' }], notReached: [files[1]] },
      '',
    ]);
  });

  test.runIf(has('python3'))('a program may ask again for a city of 1', () => {
    const picky = student('love.py').replace(
      'while True:',
      'while size < 2:\n    size = int(input("At least 2: "))\nwhile True:',
    );
    const [report] = json(['love', 'check', '--run', 'python3 {}', save('picky.py', picky)]).files;
    expect(report).toMatchObject({ verdict: 'pass', complete: true });
    expect(report.notes).toContain('The program seems to refuse a city of 1, which is allowed.');
  });
});

const JAVA = `package house;
public class Main {
  public static void main(String[] args) throws Exception {
    System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of(Place.FILE)));
  }
}`;

describe.runIf(['g++', 'make', 'javac', 'python3'].every(has))('mark', () => {
  test('a class in three languages becomes marks and feedback', () => {
    const [rules, main] = student('fortune.cpp')
      .replace('strtoul(argv[1], nullptr, 10)', '8')
      .split('int main');
    save('class/ann/include/rules.h', `${rules}int extra();`);
    save(
      'class/ann/src/main.cpp',
      `#include "rules.h"\nint main${main.replace('srand(seed);', 'srand(seed + extra());')}`,
    );
    save('class/ann/src/extra.cpp', 'int extra() { return 0; }');
    save('class/ann/src/test.cpp', 'int main() { return 1; }');
    save(
      'class/bo b/Makefile',
      'game: game.cpp\n\t$(CXX) -DMISTAKE=\'"7-plain"\' -o game game.cpp\n',
    );
    save('class/bo b/game.cpp', `${rules}int main${main.replace(': "";', ': MISTAKE;')}`);
    save('class/cy/src/house/Main.java', JAVA);
    save(
      'class/cy/src/house/Place.java',
      `package house; class Place { static String FILE = "${join(ROOT, 'examples/outputs/fortune.txt')}"; }`,
    );
    save('class/cy/test/MainTest.java', 'import org.junit.Test;\nclass MainTest {}');
    save('class/di.py', student('fortune.py').replace(/random.seed\(seed\)\nsiege[^]*/, ''));
    save('class/ed.cpp', 'int main() {\n  return coins;\n}');
    save('class/flo.zip', 'PK');
    const { status, out } = run('fortune mark class --format csv --feedback class/notes', { cwd });
    const rows = out
      .trim()
      .split('\n')
      .map((row) => row.split(',').slice(0, 4).join());
    expect([status, rows]).toEqual([
      3,
      [
        'name,verdict,start,moves',
        'ann,pass,met,met',
        'bo b,fail,met,broken',
        'cy,pass,met,met',
        'di.py,review,met,untested',
        'ed.cpp,no-build,untested,untested',
        'flo.zip,unreadable,untested,untested',
      ],
    ]);
    const feedback = (name) => readFileSync(join(cwd, 'class/notes', `${name}.txt`), 'utf8');
    expect(feedback('ed.cpp')).toMatch(/ed.cpp:2:\d+: error: .coins. was not declared/);
    expect(feedback('bo b')).toContain('7 acts as a plain field');
    expect(readdirSync(join(cwd, 'class/bo b'))).toEqual(['Makefile', 'game.cpp']);
  });

  test("a compiler that is not installed is not the student's fault", () => {
    save('bare/ann.cpp', 'int main() {}');
    save('bare/bob/Makefile', 'all:\n\tclang++-99 main.cpp\n');
    mkdirSync(join(cwd, 'tools'));
    symlinkSync(String(spawnSync('which', ['make']).stdout).trim(), join(cwd, 'tools/make'));
    const { out, err } = run('love mark bare --format json', {
      cwd,
      env: { PATH: join(cwd, 'tools') },
    });
    expect(JSON.parse(out).submissions).toMatchObject([
      {
        verdict: 'unreadable',
        findings: [],
        notes: ['Not marked: g++ is not installed on this machine.'],
      },
      {
        verdict: 'unreadable',
        findings: [],
        notes: ['Not marked: clang++-99 is not installed on this machine.'],
      },
    ]);
    expect(err).toContain('ann.cpp is not marked');
  });

  test('a stopped run prints what it has marked', async () => {
    save('stopped/ann.sh', RIGHT);
    save('stopped/bob.sh', `sleep 1; ${sleeper('bob')}`);
    const { child, ended } = start([
      'fortune',
      'mark',
      join(cwd, 'stopped'),
      '--run',
      'sh {}',
      '--format',
      'json',
    ]);
    await started('bob');
    child.kill('SIGTERM');
    expect([JSON.parse((await ended).out), commandOf('bob')]).toMatchObject([
      { submissions: [{ name: 'ann.sh', verdict: 'pass' }], notReached: ['bob.sh'] },
      '',
    ]);
  });
});
