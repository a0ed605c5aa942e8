// The plots of one run of a game of one's own: its outcomes, each of several results, and its rates.
import { averagesLines, marginalMeanLines, rateFigures } from '@oddsmith/game/rules';
import { simulatedRows, solvedRows, type OwnSolved } from '@oddsmith/game/rules';
import { isNumberName } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { distributionsPlot } from '../plots/distributions.js';
import { drawShares, simulatedChart, solvedChart, WHISKERS, type Bar } from '../plots/shares.js';
import { boundNote, useDigits, type Digits } from '../ui/digits.js';
import { Figure, type Chart } from '../ui/figure.js';
import { tableOf } from '../ui/table.js';
import { Compared } from './compared.js';
import { isAllNumbers, ofResult, type OwnResult } from './result.js';

/** Fewer numbers than this are better seen as bars with names. */
const FEWEST_IN_HISTOGRAM = 3;

function sentences(lines: readonly string[]): string {
  return lines
    .filter(Boolean)
    .map((line) => line.replace(/\.?$/, '.'))
    .join(' ');
}

/** Bars with names. If any outcome is a number, their table has a column for "at least". */
function barsOf(data: OwnResult, heading: string, { chances }: Digits): Chart {
  const isSimulated = 'trials' in data;
  const bars = isSimulated ? simulatedChart(heading, data) : solvedChart(heading, data, chances);
  if (!data.outcomes.some(({ name }) => isNumberName(name))) return bars;
  const { rows } = isSimulated ? simulatedRows(data, heading) : solvedRows(data, heading, chances);
  return { ...bars, table: tableOf(rows) };
}

interface Props {
  readonly data: OwnResult;
  readonly notes: readonly string[];
}

function OneResult({ data, notes, name }: Props & { readonly name?: string }): JSX.Element {
  const digits = useDigits();
  const title = name ?? 'How games end';
  // A bar of 100% would say nothing.
  if (data.outcomes.length === 1) {
    const [{ name: only }] = data.outcomes;
    const lead = name ? `${name} is always ${only}` : `Every game ends in ${only}`;
    const isEndless = 'longRun' in data && !name;
    return (
      <p class="card whole">{sentences([isEndless ? 'No game ever ends' : lead, ...notes])}</p>
    );
  }
  const bars = barsOf(data, name ?? 'Outcome', digits);
  if (data.outcomes.length < FEWEST_IN_HISTOGRAM || !isAllNumbers(data)) {
    const note = sentences(['trials' in data ? WHISKERS : '', ...notes]);
    return <Figure main title={title} note={note} chart={bars} />;
  }
  const chartOf = (isAtLeast: boolean): Chart => ({
    ...distributionsPlot([{ ...data, name: title }], isAtLeast),
    table: bars.table,
  });
  return (
    <>
      <Figure main title={title} note={sentences(notes)} chart={chartOf(false)} />
      <Figure title="The chance of at least so much" chart={chartOf(true)} />
    </>
  );
}

/** The results that are numbers share one plot. Any other has its own. */
function SeveralResults({ data, notes }: Props): JSX.Element {
  const digits = useDigits();
  const all = (data.marginals ?? []).map((marginal) => ({
    name: marginal.name,
    own: ofResult(data, marginal.name),
    means: marginalMeanLines(marginal, digits.means),
  }));
  const numeric = all.filter(({ own }) => isAllNumbers(own));
  const compared = numeric.length > 1 ? numeric : [];
  return (
    <>
      {compared.length > 0 && (
        <Compared
          title="The results side by side"
          note={sentences([...compared.flatMap(({ means }) => means), ...notes])}
          distributions={compared.map(({ name, own }) => ({ ...own, name }))}
        />
      )}
      {all
        .filter((one) => !compared.includes(one))
        .map(({ name, own, means }) => (
          <OneResult key={name} name={name} data={own} notes={[...means, ...notes]} />
        ))}
      <details class="card whole">
        <summary>The results together: the chance of each combination</summary>
        <OneResult data={data} notes={notes} />
      </details>
    </>
  );
}

export function Outcomes({ data }: Pick<Props, 'data'>): JSX.Element {
  const digits = useDigits();
  const notes = [
    'trials' in data ? '' : boundNote(data, digits),
    ...averagesLines(data, digits.means),
  ];
  const Plots = data.marginals ? SeveralResults : OneResult;
  return <Plots data={data} notes={notes} />;
}

/** Each score's points per step in the long run, in the order of the game's scores. */
export function ratesOf(solved: OwnSolved, { isFull }: Digits): Bar[] {
  const scores = solved.longRun?.scores ?? {};
  // A rate is often a share, so four decimals are two of a percentage.
  return rateFigures(solved, isFull ? 8 : 2).map((rate) => ({ ...rate, share: scores[rate.name] }));
}

export function Rates({ solved }: { readonly solved: OwnSolved }): JSX.Element | null {
  const rates = ratesOf(solved, useDigits());
  if (rates.length === 0) return null;
  const unit = 'Points per step';
  return (
    <Figure
      main
      title="The long run"
      note={solved.outcomes.length > 1 ? 'A game that has ended scores nothing more.' : undefined}
      chart={{
        draw: drawShares('Score', rates, unit),
        table: { columns: ['Score', unit], rows: rates.map(({ name, text }) => [name, text]) },
      }}
    />
  );
}
