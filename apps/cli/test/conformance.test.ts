// What must hold for every game in the list.
import { gameNamed, GAMES } from '@oddsmith/catalog';
import {
  commandLine,
  headingOf,
  InputError,
  merge,
  readPart,
  settingsIn,
  toJson,
} from '@oddsmith/kit';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { read, runHere } from './host.js';
import { run, shell } from './run.js';

const EMPTY = mkdtempSync(join(tmpdir(), 'oddsmith-'));
afterAll(() => rmSync(EMPTY, { recursive: true }));

const PLAYED = 300;
const RUBBISH = ['', '-1e99', '1,,;x', '\u0663\u0663 ('];

/** Whether `count` of `trials` is within 4.5 standard errors of `chance`. */
const fits = (count, trials, chance) =>
  Math.abs(count - trials * chance) <= 4.5 * Math.sqrt(trials * chance * (1 - chance)) + 1;

const textsOf = (sample) => ({ ...sample?.texts, seed: '8' });

test.each(GAMES.filter(({ sample }) => sample?.outcomeOf))(
  '$name: play, simulate and solve agree',
  async ({ name, sample }) => {
    const texts = textsOf(sample);
    const { outcomes, trials } = (await runHere(`${name} simulate`, { ...texts, trials: '20000' }))
      .data;
    const solved = (await runHere(`${name} solve`, texts)).data;
    const exact = sample.chancesOf?.(solved) ?? solved.outcomes;
    const played = [];
    for (let seed = 0; seed < PLAYED; seed++) {
      const { data } = await runHere(`${name} play`, { ...texts, seed: String(seed) }, sample);
      played.push(sample.outcomeOf(data));
    }
    expect(exact.map((one) => one.name)).toEqual(outcomes.map((one) => one.name));
    for (const [i, { name: outcome, probability }] of exact.entries()) {
      const wins = played.filter((one) => one === outcome).length;
      expect(fits(outcomes[i].count, trials, probability), `simulated ${outcome}`).toBe(true);
      expect(fits(wins, PLAYED, probability), `played ${outcome}`).toBe(true);
    }
  },
);

describe.each(GAMES)('$name', ({ name, verbs, sample }) => {
  const texts = textsOf(sample);
  const simulate = (more) => runHere(`${name} simulate`, { ...texts, ...more });

  test('threads, the engine and shards change nothing', async () => {
    const { trials: usual } = read(`${name} simulate`, texts).settings;
    const trials = String(4 * usual + 3);
    const whole = await simulate({ trials });
    const line = `${commandLine(whole.command)} --threads 2 --engine scalar --format json`;
    expect(shell(line).out).toBe(toJson(whole));
    const parts = [];
    for (const shard of ['3/3', '1/3', '2/3']) {
      const text = toJson(await simulate({ trials, shard }));
      parts.push(readPart(shard, text, (part) => gameNamed(part.game)));
    }
    expect(toJson(await merge(parts))).toBe(toJson(whole));
  });

  describe.each(Object.entries(verbs))('%s', (verbName, verb) => {
    const path = `${name} ${verbName}`;
    const settings = settingsIn(verb.settings);
    const needed = Object.fromEntries(
      settings.filter((one) => one.ifMissing).map((one) => [one.name, texts[one.name] ?? '1']),
    );

    test('its help has every setting, and an example that runs in an empty folder', () => {
      const { out } = run(`${path} --help`);
      for (const { flag, words, hidden } of settings) {
        expect(out.includes(words ?? `  --${flag} `)).toBe(!hidden);
      }
      const example = /Example:\n +(.*)/.exec(out)[1];
      expect(shell(example, { cwd: EMPTY })).toMatchObject({
        status: 0,
        out: expect.stringMatching(/\n./),
      });
    });

    test('every bad setting is refused by its name, all at once', () => {
      const bad = settings.flatMap(({ name, kind, whyDefaulted }) => {
        const text = RUBBISH.find((rubbish) => kind.parse(rubbish) === undefined);
        return text === undefined || whyDefaulted ? [] : [[name, text]];
      });
      let named = [];
      try {
        read(path, { ...needed, ...Object.fromEntries(bad) });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        named = error.problems.map((problem) => problem.setting);
      }
      expect(named).toEqual(bad.map(([name]) => name));
    });

    test('its heading names every setting that was changed', () => {
      const usual = read(path, { ...needed, seed: '8' });
      for (const { name, key, kind, field } of settings.filter((one) => one.field !== false)) {
        const others = [...(kind.choices ?? []), '2', '2,2', 'yes', '4-4-2', '60-70'];
        const changed = others.flatMap((text) => {
          try {
            const command = read(path, { ...needed, seed: '8', [name]: text });
            return String(command.settings[key]) === String(usual.settings[key]) ? [] : command;
          } catch {
            return [];
          }
        });
        for (const command of changed) expect(headingOf(command), field).not.toBe(headingOf(usual));
      }
    });
  });
});
