// Each shell starts bare, and runs the line that the manual gives for it.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { CLI, ROOT } from './run.js';

const cwd = mkdtempSync(join(tmpdir(), 'oddsmith-'));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'oddsmith'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`);
chmodSync(join(cwd, 'oddsmith'), 0o755);
writeFileSync(join(cwd, 'pig.ts'), '');
const env = { PATH: [cwd, process.env.PATH].join(delimiter), HOME: cwd, TERM: 'dumb' };
const MANUAL = readFileSync(join(ROOT, 'docs/commands.md'), 'utf8');

const LOG_OFFERS =
  'compadd() { local -a all; builtin compadd -O all "$@"; print -l -- $all >> offers; builtin compadd "$@" }';

/** For each shell, a script that prints what is offered at the end of `typed`. */
const OFFERS = {
  bash: (setUp, typed) => `${setUp}
    COMP_WORDS=(${typed.replace(/ $/, ' ""')}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    _oddsmith; echo "\${COMPREPLY[@]}"`,
  // zsh completes only at a prompt, so this types into one.
  zsh: (setUp, typed) => `zmodload zsh/zpty; zpty prompt zsh -f -i
    zpty -w prompt '${setUp}; ${LOG_OFFERS}; PS1=rea""dy'
    zpty -r prompt seen '*ready*'
    : > offers
    zpty -w prompt $'${typed}\\t\\025exit'
    while zpty -r prompt seen; do :; done; cat offers`,
  fish: (setUp, typed) => `${setUp}; complete -C '${typed}' | string split -f1 \\t`,
};

for (const [shell, scriptFor] of Object.entries(OFFERS)) {
  describe.runIf(!spawnSync(shell, ['--version']).error)(shell, () => {
    const offered = (typed) => {
      const [, setUp] = new RegExp(`^(.*completion ${shell}.*?) +#`, 'm').exec(MANUAL);
      const { stdout } = spawnSync(shell, ['-c', scriptFor(setUp, typed)], { cwd, env });
      return [...new Set(String(stdout).trim().split(/\s+/))].sort();
    };

    test('completes the values of a flag', () => {
      expect(offered('oddsmith love solve --strategy ')).toEqual(['centre', 'optimal', 'random']);
    });

    test.each([
      ['oddsmith football ', 'formations'],
      ['oddsmith football solve --tea', '--team1'],
      ['oddsmith pi', 'pig.ts'],
      ['oddsmith pig.ts ', 'simulate'],
      ['oddsmith games/pig.mjs simulate --tr', '--trials'],
    ])('after %j offers %s', (typed, word) => expect(offered(typed)).toContain(word));
  });
}
