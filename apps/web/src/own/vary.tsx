// The odds as one setting varies.
import { dot, line } from '@observablehq/plot';
import { InputError, settingsIn, variedFigures } from '@oddsmith/kit';
import type { Command, Simulated, Solved, Varied } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { changed, visit } from '../address.js';
import { across, BLUE, INK, MARGINS, ORANGE, upwards } from '../plots/style.js';
import { useCommand } from '../run.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Outputs } from '../ui/outputs.js';
import { ProblemText } from '../ui/problem.js';
import { Status } from '../ui/status.js';
import type { ViewProps } from '../view.js';

const COLOURS = [BLUE, ORANGE, INK, 'var(--grey)'];
/** The game's own settings are declared before this one. */
const FIRST_COMMON = 'strategy';

function varyChart({ vary }: Command, { runs }: Varied): Chart {
  const label = vary?.name ?? '';
  const values = runs.map(({ command }) => command.texts[label] ?? '');
  const points = runs.flatMap(({ data }, i) =>
    (data as Simulated | Solved).outcomes.map((outcome) => ({
      value: values[i],
      name: String(outcome.name),
      chance: 'share' in outcome ? outcome.share : outcome.probability,
    })),
  );
  const names = [
    ...new Set(points.toSorted((a, b) => b.chance - a.chance).map(({ name }) => name)),
  ];
  const drawn = points.filter(({ name }) => names.indexOf(name) < COLOURS.length);
  const colourOf = ({ name }: { name: string }): string => COLOURS[names.indexOf(name)];
  const figures = variedFigures(label, { runs });
  const columns = [...new Set(figures.flat().map(({ name }) => name))];
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 260,
      x: across(label, {
        type: 'point',
        domain: values,
        ticks: values.filter((_, i) => i % Math.ceil((50 * values.length) / width) === 0),
      }),
      y: upwards('Chance (%)', { percent: true, grid: true }),
      color: { type: 'identity' },
      marks: [
        line(drawn, { x: 'value', y: 'chance', z: 'name', stroke: colourOf }),
        dot(drawn, { x: 'value', y: 'chance', fill: colourOf }),
      ],
    }),
    key: names.slice(0, COLOURS.length).map((name) => [name, colourOf({ name })]),
    table: {
      columns: [label, ...columns],
      rows: figures.map((row, i) => [
        values[i],
        ...columns.map((column) => row.find(({ name }) => name === column)?.text ?? ''),
      ]),
    },
  };
}

function Refusal({ error }: { readonly error: InputError }): JSX.Element {
  return (
    <p class="error" role="alert">
      <ProblemText problem={{ ...error.problems[0], instead: undefined }} />
    </p>
  );
}

function VaryResult({ command }: { readonly command: Command }): JSX.Element {
  const run = useCommand<Varied>(command);
  const isReady = Boolean(run.value?.runs?.length);
  return (
    <>
      <section class="whole">
        <Status {...run} />
        {run.error instanceof InputError && <Refusal error={run.error} />}
      </section>
      {run.value && isReady && (
        <Figure
          main
          title={`The odds as ${command.vary?.name} varies`}
          chart={varyChart(command, run.value)}
        />
      )}
      {isReady && <Outputs subject="varied figures" outputs={[{ ...run, label: 'vary' }]} />}
    </>
  );
}

export function Vary({ command, commandFor, params }: ViewProps): JSX.Element {
  const all = settingsIn(command.verb.settings).map(({ name }) => name);
  const names = all.slice(0, all.indexOf(FIRST_COMMON) + 1);
  const [, name = names[0], values = ''] = /^([^=]*)=(.*)$/.exec(params.vary ?? '') ?? [];
  let varied: Command | undefined;
  let refusal: InputError | undefined;
  try {
    if (values)
      varied = commandFor(command.verbName, {
        vary: params.vary,
        [name]: undefined,
        lengths: undefined,
        ...(!names.includes('policy') && { policy: undefined }),
      });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error;
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    visit(
      changed(params, {
        vary: form.get('values') ? `${form.get('name')}=${form.get('values')}` : undefined,
      }),
    );
  };
  return (
    <>
      <form class="card whole" key={params.vary} onSubmit={submit}>
        <h3>Vary one setting</h3>
        <div class="buttons bottom">
          <label class="field">
            Setting
            <select name="name">
              {names.map((one) => (
                <option key={one} selected={one === name}>
                  {one}
                </option>
              ))}
            </select>
          </label>
          <label class="field">
            Values, such as 10..50:10
            <input name="values" defaultValue={values} autocomplete="off" />
          </label>
          <button class="primary">Plot</button>
        </div>
        {refusal && <Refusal error={refusal} />}
      </form>
      {varied && <VaryResult command={varied} />}
    </>
  );
}
