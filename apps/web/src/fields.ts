// A view's fields, from its verb's settings, and the command that their texts make.
import { defaultText, InputError, quote, readCommand, settingsIn } from '@oddsmith/kit';
import type { Command, Kind, Problem, Texts } from '@oddsmith/kit';
import type { Changes, Params } from './address.js';
import type { FieldOptions, Place } from './view.js';

export interface Field extends FieldOptions {
  /** Its name in the address, which is that of the command's flag. */
  readonly name: string;
  readonly label: string;
  readonly kind: Kind<unknown>;
  /** What it shows until the visitor sets it. */
  readonly shown: string;
  /** Left blank, it has no value. */
  readonly isOptional: boolean;
}

const EVERY_VIEW: Readonly<Record<string, FieldOptions>> = {
  // A link without a seed must always give the same result.
  seed: { initial: '8' },
  trials: { hint: '1e9 works too' },
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function fieldsOf({ game, verbName, views }: Place): Field[] {
  const { fields = {}, alsoVerbs = [], fixed = {} } = views[verbName];
  const all = [verbName, ...alsoVerbs].flatMap((name) => settingsIn(game.verbs[name].settings));
  const wanted = all.filter(
    ({ name, terminalOnly }, i) =>
      all.findIndex((other) => other.name === name) === i &&
      !(name in fixed) &&
      (fields[name] ?? !terminalOnly),
  );
  // The luck comes last, and the seed last of all.
  const rank = ({ name, isSeeding }: (typeof all)[number]): number =>
    Number(!!isSeeding) + Number(name === 'seed');
  return wanted
    .sort((a, b) => rank(a) - rank(b))
    .map((setting) => {
      const options = { ...EVERY_VIEW[setting.name], ...fields[setting.name] };
      const shown = options.initial ?? defaultText(setting) ?? '';
      return {
        name: setting.name,
        label: setting.label ?? capitalised(setting.name.replaceAll('-', ' ')),
        kind: setting.kind,
        shown,
        isOptional: shown === '',
        ...options,
      };
    });
}

function textsOf(place: Place, params: Params): Texts {
  const texts = fieldsOf(place).map(({ name, initial, isOptional }) => {
    const text = Object.hasOwn(params, name) ? params[name] : initial;
    return [name, isOptional && text?.trim() === '' ? undefined : text];
  });
  return { ...Object.fromEntries(texts), ...place.views[place.verbName].fixed };
}

export function commandAt(
  place: Place,
  params: Params,
  verbName: string,
  changes?: Texts,
): Command {
  return readCommand(
    place.game,
    verbName,
    { ...textsOf(place, params), ...changes },
    { strict: true },
  );
}

/** What is wrong with the fields: one problem at most for each. */
export function problemsAt(place: Place, params: Params): Problem[] {
  const texts = textsOf(place, params);
  const problems: Problem[] = fieldsOf(place).flatMap(({ name, kind }) => {
    const text = texts[name];
    if (text === undefined || kind.parse(text) !== undefined) return [];
    return { setting: name, text: `must be ${kind.allowed}, not ${quote(text)}.`, follows: true };
  });
  for (const verbName of [place.verbName, ...(place.views[place.verbName].alsoVerbs ?? [])]) {
    try {
      commandAt(place, params, verbName);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  return problems.filter(
    ({ setting }, i) => problems.findIndex((other) => other.setting === setting) === i,
  );
}

/** The edits that really change a value, with the end of any game in progress that they upset. */
export function changesFor(place: Place, params: Params, edits: Params): Changes {
  const real = fieldsOf(place).filter(({ name, kind, shown }) => {
    if (!Object.hasOwn(edits, name)) return false;
    const [before, after] = [params[name] ?? shown, edits[name]];
    const [was, is] = [before, after].map((text) => JSON.stringify(kind.parse(text) ?? { text }));
    return was !== is;
  });
  const changes: Record<string, string | undefined> = {};
  for (const { name } of real) changes[name] = edits[name];
  for (const [verbName, { progress = [] }] of Object.entries(place.views)) {
    const upsets = ({ name, midGame }: Field): boolean => !midGame && Object.hasOwn(changes, name);
    if (progress.length === 0 || !fieldsOf({ ...place, verbName }).some(upsets)) continue;
    for (const name of progress) changes[name] = undefined;
  }
  return changes;
}
