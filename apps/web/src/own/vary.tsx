// The odds as one setting varies, or two.
import { caveatPhrases, type OwnSolved } from '@oddsmith/game/rules';
import { BETWEEN_SETTINGS, InputError, oneFigure, settingsIn } from '@oddsmith/kit';
import type { Command, Texts, Varied } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { amend, changed, visit } from '../address.js';
import { forgetStopped, useCommand } from '../run.js';
import { Figure } from '../ui/figure.js';
import { Notices } from '../ui/notices.js';
import { Outputs } from '../ui/outputs.js';
import { ProblemText } from '../ui/problem.js';
import { useReveal } from '../ui/reveal.js';
import { Select } from '../ui/select.js';
import { Status } from '../ui/status.js';
import type { ViewProps } from '../view.js';
import { figuresOf, varyChart } from './vary-chart.js';

/** In the address: the setting of the rows, and that of a grid's columns. No setting's name starts with an underscore. */
export const VARY_PARAMS = ['vary', '_across'];
/** The game's own settings are declared before this one. */
const FIRST_COMMON = 'strategy';
const LABELS = [
  ['Setting', 'Values, such as 10..50:10'],
  ['Second setting, for a grid', 'Its values'],
];

function Refusal({ error }: { readonly error: InputError }): JSX.Element {
  return (
    <p class="error" role="alert" ref={useReveal(error.message)}>
      <ProblemText problem={{ ...error.problems[0], instead: undefined }} />
    </p>
  );
}

interface PlotProps {
  readonly vary: NonNullable<Command['vary']>;
  readonly varied: Varied;
  readonly figures: readonly (string | undefined)[];
}

function Plot({ vary, varied, figures }: PlotProps): JSX.Element {
  const caveats = varied.runs.flatMap(({ data }) => caveatPhrases(data as OwnSolved));
  const grid = vary.across && oneFigure(vary, varied);
  const notes = [
    grid && `The figure is ${grid.title}.`,
    grid?.doubt,
    caveats[0] && `Note: ${caveats[0]}.`,
  ];
  const title = vary.across
    ? `The odds as ${vary.name} and ${vary.across.name} vary`
    : `The odds as ${vary.name} varies`;
  return (
    <Figure
      main
      title={title}
      note={notes.filter(Boolean).join(' ')}
      chart={varyChart(vary, varied)}
    >
      <label class="field choice">
        Figure
        <Select
          value={vary.figure ?? ''}
          choices={figures.filter((figure) => figure !== undefined)}
          blank={figures.includes(undefined) ? 'the likeliest outcomes' : undefined}
          onChange={(figure) => amend({ _figure: figure })}
        />
      </label>
    </Figure>
  );
}

interface ResultProps {
  readonly command: Command;
  /** The figure. Another needs no new run. */
  readonly wanted?: string;
  /** How often Plot has been pressed. */
  readonly asked: number;
}

function VaryResult({ command, wanted, asked }: ResultProps): JSX.Element {
  const run = useCommand<Varied>(command);
  const varied = run.value?.runs?.length ? run.value : undefined;
  const all = command.vary as PlotProps['vary'];
  const figures = varied ? figuresOf(all, varied) : [];
  const chosen = wanted || undefined;
  const figure = wanted !== undefined && figures.includes(chosen) ? chosen : figures[0];
  const isFlag = all.across && !('figure' in (command.game.ownSettings ?? {}));
  const shown = isFlag
    ? {
        ...command,
        vary: { ...all, figure },
        texts: { ...command.texts, figure },
        settings: { ...command.settings, figure },
      }
    : command;
  return (
    <>
      <section class="whole" ref={useReveal(asked > 0 && `${asked} ${Boolean(varied)}`, 'start')}>
        <Status {...run} />
        {run.error instanceof InputError && <Refusal error={run.error} />}
        <Notices notices={run.notices} warnings={[]} />
      </section>
      {varied && (
        <>
          <Plot vary={{ ...all, figure }} varied={varied} figures={figures} />
          <Outputs
            subject="varied figures"
            outputs={[{ command: shown, result: { command: shown, data: varied }, label: 'vary' }]}
          />
        </>
      )}
    </>
  );
}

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
      {varied && <VaryResult command={varied} wanted={params._figure} asked={asked} />}
    </>
  );
}
