// The form that varies one setting, or two.
import { BETWEEN_SETTINGS, InputError, settingsIn, type Command, type Texts } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changed, visit } from '../address.js';
import { forgetStopped } from '../run.js';
import type { ViewProps } from '../view.js';
import { Refusal, VaryResult } from './vary-result.js';

/** In the address: the setting of the rows, and that of a grid's columns. No setting's name starts with an underscore. */
export const VARY_PARAMS = ['vary', '_across'];
/** The game's own settings are declared before this one. */
const FIRST_COMMON = 'strategy';
const LABELS = [
  ['Setting', 'Values, such as 10..50:10'],
  ['Second setting, for a grid', 'Its values'],
];

export function Vary({ command, commandFor, params }: ViewProps): JSX.Element {
  const [asked, setAsked] = useState(0);
  const all = settingsIn(command.verb.settings).map(({ name }) => name);
  const names = all.slice(0, all.indexOf(FIRST_COMMON) + 1);
  const axes = VARY_PARAMS.map((param, i) => {
    const [, name = names[i] ?? names[0], values = ''] =
      /^([^=]*)=(.*)$/.exec(params[param] ?? '') ?? [];
    return { param, name, values };
  });
  const used = axes.filter(({ values }) => values);
  const texts: Texts = {
    vary: used.map(({ param }) => params[param]).join(BETWEEN_SETTINGS),
    ...Object.fromEntries(used.map(({ name }) => [name, undefined])),
    lengths: undefined,
    ...(!names.includes('policy') && { policy: undefined }),
  };
  let varied: Command | undefined;
  let refusal: InputError | undefined;
  try {
    if (used.length > 0) varied = commandFor(command.verbName, texts);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error;
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const changes = VARY_PARAMS.map((param) => {
      const values = form.get(`values ${param}`);
      return [param, values ? `${form.get(param)}=${values}` : undefined];
    });
    forgetStopped();
    setAsked(asked + 1);
    visit(changed(params, Object.fromEntries(changes)));
  };
  return (
    <>
      <form class="card whole" key={texts.vary} onSubmit={submit}>
        <h3>Vary a setting</h3>
        {axes.slice(0, names.length).map(({ param, name, values }, i) => (
          <div class="buttons bottom" key={param}>
            <label class="field">
              {LABELS[i][0]}
              <select name={param}>
                {names.map((one) => (
                  <option key={one} selected={one === name}>
                    {one}
                  </option>
                ))}
              </select>
            </label>
            <label class="field">
              {LABELS[i][1]}
              <input name={`values ${param}`} defaultValue={values} autocomplete="off" />
            </label>
          </div>
        ))}
        <button class="primary">Plot</button>
        {refusal && <Refusal error={refusal} />}
      </form>
      {varied && <VaryResult command={varied} asked={asked} />}
    </>
  );
}
