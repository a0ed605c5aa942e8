// A view's fields, from its verb's settings, and the command that their texts make.
import {
  defaultText,
  InputError,
  mention,
  quote,
  readCommand,
  say,
  settingsIn,
} from '@oddsmith/kit';
import type { Command, Kind, Problem, Texts } from '@oddsmith/kit';
import type { RngName } from '@oddsmith/rng';
import type { Changes, Params } from './address.js';
import { capitalised } from './capitalised.js';
import { sharing } from './navigation.js';
import type { FieldOptions, Place } from './view.js';

export interface Field extends FieldOptions {
  /** That of its setting. */
  readonly name: string;
  /** Its name in the address. */
  readonly param: string;
  readonly label: string;
  readonly hint: string;
  readonly kind: Kind<unknown>;
  /** What it shows until the visitor sets it. */
  readonly shown: string;
  /** Left blank, it has no value. */
  readonly isOptional: boolean;
}

const EVERY_VIEW: Readonly<Record<string, FieldOptions>> = {
  // A link without a seed must always give the same result.
  seed: { initial: '8', hint: 'any number or text: the same seed gives the same result' },
  rng: {
    hint: 'what turns the seed into random numbers',
    choiceNames: {
      seedrandom: 'Standard',
      xoshiro: 'Fast',
      glibc: 'C or C++ rand() on Linux',
      msvc: 'C or C++ rand() on Windows',
      macos: 'C or C++ rand() on macOS',
      minstd: 'C++ minstd_rand0',
      mt19937: 'C++ mt19937 with GCC or Visual C++',
      libcxx: 'C++ mt19937 with Clang',
      python: 'Python',
      java: 'Java',
      dotnet: 'C#',
    } satisfies Record<RngName, string>,
  },
  trials: { hint: 'more give a closer answer, and take longer' },
};

/** The address needs two names for itself. No setting's name starts with an underscore. */
export function paramOf(name: string): string {
  return ['game', 'view'].includes(name) ? `_${name}` : name;
}

export function fieldsOf({ game, verbName, views }: Place): Field[] {
  const { fields = {}, alsoVerbs = [], fixed = {}, leading = [] } = views[verbName];
  const all = [verbName, ...alsoVerbs].flatMap((name) => settingsIn(game.verbs[name].settings));
  const wanted = all.filter(
    ({ name, terminalOnly }, i) =>
      all.findIndex((other) => other.name === name) === i &&
      !Object.hasOwn(fixed, name) &&
      (fields[name] ?? !terminalOnly),
  );
  // The luck comes last, and the seed last of all.
  const rank = ({ name, isSeeding }: (typeof all)[number]): number =>
    leading.includes(name)
      ? leading.indexOf(name) - leading.length
      : Number(!!isSeeding) + Number(name === 'seed');
  return wanted
    .sort((a, b) => rank(a) - rank(b))
    .map((setting) => {
      const options = { ...EVERY_VIEW[setting.name], ...fields[setting.name] };
      const shown = options.initial ?? defaultText(setting) ?? '';
      const { name, about, kind } = setting;
      const words = name.replaceAll('-', ' ');
      return {
        name,
        param: paramOf(name),
        label: setting.label ?? capitalised(words),
        hint: about === words ? kind.allowed : about,
        kind,
        shown,
        isOptional: shown === '',
        ...options,
      };
    });
}

export function textIn(params: Params, { param, shown }: Field): string {
  return Object.hasOwn(params, param) ? params[param] : shown;
}

function textsOf(place: Place, params: Params): Texts {
  const texts = fieldsOf(place).map(({ name, param, initial, isOptional }) => {
    const text = Object.hasOwn(params, param) ? params[param] : initial;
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
    return {
      setting: name,
      text: say`${mention(name)} must be ${kind.allowed}, not ${quote(text)}.`,
    };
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
  const real = fieldsOf(place).filter((field) => {
    if (!Object.hasOwn(edits, field.param)) return false;
    const [was, is] = [textIn(params, field), edits[field.param]].map((text) =>
      JSON.stringify(field.kind.parse(text) ?? { text }),
    );
    return was !== is;
  });
  const changes: Record<string, string | undefined> = {};
  for (const { param } of real) changes[param] = edits[param];
  for (const [verbName, view] of Object.entries(place.views)) {
    const reaches = (param: string): boolean =>
      verbName === place.verbName || [view, place.views[place.verbName]].every(sharing(param));
    const upsets = ({ param, midGame }: Field): boolean =>
      !midGame && Object.hasOwn(changes, param) && reaches(param);
    if (view.progress && fieldsOf({ ...place, verbName }).some(upsets))
      changes[view.progress] = undefined;
  }
  return changes;
}
