// The result of Vary: the distributions side by side, and one figure against the varied setting.
import { caveatPhrases } from '@oddsmith/game/rules';
import { InputError, oneFigure, variedValue, type Command, type Varied } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { amend } from '../address.js';
import { WHISKERS } from '../plots/shares.js';
import { useCommand } from '../run.js';
import { useScreen } from '../screen.js';
import { Complaint } from '../ui/complaint.js';
import { CopyLink } from '../ui/copy-link.js';
import { useDigits } from '../ui/digits.js';
import { Figure } from '../ui/figure.js';
import { Notices } from '../ui/notices.js';
import { Outputs } from '../ui/outputs.js';
import { useReveal } from '../ui/reveal.js';
import { Select } from '../ui/select.js';
import { Status } from '../ui/status.js';
import { TextInput } from '../ui/text-input.js';
import { problemWords } from '../wording.js';
import { Compared } from './compared.js';
import {
  AT_LEAST,
  figuresOf,
  firstThreshold,
  hasFigure,
  LIKELIEST,
  usualFigure,
  type Vary,
} from './figures.js';
import { isAllNumbers, ofResult, resultNames, type OwnResult } from './result.js';
import { varyChart } from './vary-chart.js';

export function Refusal({ error }: { readonly error: InputError }): JSX.Element {
  return <Complaint text={problemWords(useScreen().place, error.problems[0])} />;
}

interface Props {
  readonly vary: Vary;
  readonly varied: Varied;
}

function caveatOf({ runs }: Varied): string {
  const all = runs.map(({ data }) => data as OwnResult);
  const [caveat] = all.flatMap((data) => caveatPhrases(data));
  const condition = all.some(({ given }) => given) ? 'All figures are given the condition. ' : '';
  return condition + (caveat ? `Note: ${caveat}.` : '');
}

/** A plot for the outcome, or for each of several results, if its values are all numbers. */
function Distributions({ vary, varied }: Props): JSX.Element {
  const runs = varied.runs.map(({ data }) => data as OwnResult);
  const results = new Set(runs.flatMap(resultNames));
  const plots = [...results].flatMap((result) => {
    const distributions = runs.map((data, i) => ({
      ...ofResult(data, result),
      name: `${vary.name} ${variedValue(vary.name, varied.runs[i]).text}`,
    }));
    if (
      !distributions.every(isAllNumbers) ||
      distributions.every(({ outcomes }) => outcomes.length < 2)
    )
      return [];
    const title = `The distribution of ${result ?? 'the outcome'} as ${vary.name} varies`;
    return (
      <Compared key={title} title={title} note={caveatOf(varied)} distributions={distributions} />
    );
  });
  return <>{plots}</>;
}

/** `figure` is what the address asks for, which the runs may not have. */
function FigureChoice({ vary, varied, figure }: Props & { readonly figure: string }): JSX.Element {
  const figures = figuresOf(vary, varied);
  const takesNumber = (choice: string): boolean => choice.endsWith(AT_LEAST);
  const atLeast = [...figures.keys()].find((one) => takesNumber(one) && figure.startsWith(one));
  const choose = (choice: string): void =>
    amend({ _figure: takesNumber(choice) ? choice + firstThreshold(choice, varied) : choice });
  return (
    <div class="buttons bottom choice">
      <label class="field">
        Figure
        <Select
          value={atLeast ?? figure}
          choices={[...figures.keys()]}
          choiceNames={Object.fromEntries(figures)}
          onChange={choose}
        />
      </label>
      {atLeast && (
        <label class="field">
          At least
          <TextInput
            id="at-least"
            value={figure.slice(atLeast.length)}
            isWrong={!hasFigure(vary, varied, figure)}
            onChange={(least) => amend({ _figure: atLeast + least })}
          />
        </label>
      )}
    </div>
  );
}

function Plots({
  command,
  varied,
}: {
  readonly command: Command;
  readonly varied: Varied;
}): JSX.Element {
  const digits = useDigits();
  const all = command.vary as Vary;
  const usual = usualFigure(all, varied);
  const wanted = useScreen().params._figure ?? usual;
  const choice = <FigureChoice vary={all} varied={varied} figure={wanted} />;
  const title = all.across
    ? `The odds as ${all.name} and ${all.across.name} vary`
    : `The odds as ${all.name} varies`;
  const distributions = !all.across && <Distributions vary={all} varied={varied} />;
  const figure = wanted === LIKELIEST ? undefined : wanted;
  const vary = { ...all, figure };
  if (wanted !== usual && !hasFigure(all, varied, wanted))
    return (
      <>
        {distributions}
        <section class="card whole">
          <h3>{title}</h3>
          <div>{choice}</div>
          <Complaint
            text={`These results have no figure “${wanted}”. Choose one from the list, or give a number.`}
          />
        </section>
      </>
    );

  const grid = vary.across && oneFigure(vary, varied);
  const notes = [
    grid && `Each cell has the ${grid.isChance ? 'chance of ' : ''}${grid.title}.`,
    grid ? grid.doubt : command.verbName === 'simulate' && WHISKERS,
    caveatOf(varied),
  ];
  const isFlag = vary.across && !('figure' in (command.game.ownSettings ?? {}));
  const shown = isFlag
    ? {
        ...command,
        vary,
        texts: { ...command.texts, figure },
        settings: { ...command.settings, figure },
      }
    : command;
  return (
    <>
      {distributions}
      <Figure
        main
        title={title}
        note={notes.filter(Boolean).join(' ')}
        chart={varyChart(vary, varied, digits)}
      >
        {choice}
      </Figure>
      <Outputs
        subject="varied figures"
        outputs={[{ command: shown, result: { command: shown, data: varied }, label: 'vary' }]}
      />
    </>
  );
}

/** `asked` counts how often Plot has been pressed. */
export function VaryResult({
  command,
  asked,
}: {
  readonly command: Command;
  readonly asked: number;
}): JSX.Element {
  const run = useCommand<Varied>(command);
  const varied = run.value?.runs?.length ? run.value : undefined;
  return (
    <>
      <section class="whole" ref={useReveal(asked > 0 && `${asked} ${Boolean(varied)}`, 'start')}>
        <div class="buttons actions">
          <Status {...run} />
          <CopyLink at="vary" isReady={run.status !== 'running'} />
        </div>
        {run.error instanceof InputError && <Refusal error={run.error} />}
        <Notices notices={run.notices} warnings={[]} />
      </section>
      {varied && <Plots command={command} varied={varied} />}
    </>
  );
}
