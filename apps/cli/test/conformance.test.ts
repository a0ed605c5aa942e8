// What must hold for every game in the list.
import {
  commandLine,
  headingOf,
  InputError,
  readPart,
  merge,
  settingsIn,
} from '@oddsmith/game/kit';
import { toJson } from '@oddsmith/game/kit';
import { gameNamed, GAMES } from '@oddsmith/games';
import { describe, expect, test } from 'vitest';
import { read, runHere } from './host.js';
import { ROOT, run, shell } from './run.js';

const PLAYED = 300;
const RUBBISH = ['', '-1e99', '1,,;x', '\u0663\u0663 ('];

/** Whether `count` of `trials` is within 4.5 standard errors of `chance`. */
const fits = (count, trials, chance) =>
  Math.abs(count - trials * chance) <= 4.5 * Math.sqrt(trials * chance * (1 - chance)) + 1;

describe.each(GAMES)('$name', ({ name, verbs, sample }) => {
  const texts = { ...sample?.texts, seed: '8' };
  const simulate = (more) => runHere(`${name} simulate`, { ...texts, trials: '20000', ...more });

  test.runIf(sample?.outcomeOf)('play, simulate and solve agree', async () => {
    const { outcomes, trials } = (await simulate()).data;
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
  });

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
    expect(toJson(merge(parts))).toBe(toJson(whole));
  });

  describe.each(Object.entries(verbs))('%s', (verbName, verb) => {
    const path = `${name} ${verbName}`;
    const settings = settingsIn(verb.settings);
    const needed = Object.fromEntries(
      settings.filter((one) => one.ifMissing).map((one) => [one.name, texts[one.name] ?? '1']),
    );

    test('its help has every setting, and an example that runs', () => {
      const { out } = run(`${path} --help`);
      for (const { flag, words, hidden } of settings) {
        expect(out.includes(words ?? `  --${flag} `)).toBe(!hidden);
      }
      const example = /Example:\n +(.*)/.exec(out)[1];
      expect(shell(example, { cwd: ROOT })).toMatchObject({
        status: 0,
        out: expect.stringMatching(/\n./),
      });
    });

    test('every bad setting is refused by its name, all at once', () => {
      const bad = settings.flatMap(({ name, kind, excuse }) => {
        const text = RUBBISH.find((rubbish) => kind.parse(rubbish) === undefined);
        return text === undefined || excuse ? [] : [[name, text]];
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
