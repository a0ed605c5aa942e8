// Simulate and Solve for a game of one's own, with the tables that its terminal has.
import { adviceRows, caveatPhrases, HOW_TO_GET_RATES, leadOf } from '@oddsmith/game/rules';
import type { OwnSimulated, OwnSolved } from '@oddsmith/game/rules';
import { listed, meanText } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { Lengths, simulatedHeadline } from '../games/default/simulate.js';
import { solvedHeadline } from '../games/default/solve.js';
import { useCommand } from '../run.js';
import { TableCard } from '../ui/card.js';
import { useDigits, type Digits } from '../ui/digits.js';
import { Frame, UNCOUNTED, unsolved } from '../ui/frame.js';
import { tableOf } from '../ui/table.js';
import type { ViewProps } from '../view.js';
import { BestPlay, unproved } from './best-play.js';
import { Outcomes, Rates, ratesOf } from './outcomes.js';
import type { OwnResult } from './result.js';
import { Vary } from './vary.js';

/** What must be said under the headline. */
function noteOf(data: OwnResult | undefined): string | undefined {
  const phrases = data ? caveatPhrases(data) : [];
  return phrases.length > 0 ? `Note: ${phrases.join('; ')}.` : undefined;
}

/** The means of the scores or else of several results, for a game that is about those. */
function meansHeadline(data: OwnResult, digits: Digits): string | undefined {
  const means = (data.marginals ?? []).flatMap(({ name, mean, margin }) =>
    typeof mean === 'number' ? `${name} is ${meanText(mean, digits.means, margin)}` : [],
  );
  const ofResults = means.length > 0 ? `On average, ${listed(means, 'and')}.` : undefined;
  return leadOf(data, digits.means) ?? ofResults;
}

function ratesHeadline(solved: OwnSolved, digits: Digits): string | undefined {
  const rates = ratesOf(solved, digits).toSorted((a, b) => b.share - a.share);
  if (!solved.longRun || solved.outcomes.length > 1) return undefined;
  if (rates.length === 0) return `The game never ends. ${HOW_TO_GET_RATES}`;
  const [{ name, text }, ...others] = rates;
  const level = others.filter((rate) => rate.text === text).length;
  const tie = level > 0 ? `, about as much as ${counted(level, 'other')}` : '';
  const most = others.length > 0 ? 'the highest rate,' : 'a rate of';
  return `In the long run, “${name}” has ${most} ${text} points per step${tie}.`;
}

export function OwnSimulate(props: ViewProps): JSX.Element {
  const run = useCommand<OwnSimulated>(props.command, props.blame);
  const digits = useDigits();
  const data = run.value;
  return (
    <Frame
      headline={data ? (meansHeadline(data, digits) ?? simulatedHeadline(data)) : UNCOUNTED}
      note={noteOf(data)}
      progress={run}
      outputs={[run]}
    >
      {data && <Outcomes data={data} />}
      <Lengths data={data?.means.steps === 0 ? undefined : data} unit="step" />
      <Vary {...props} />
    </Frame>
  );
}

export function OwnSolve(props: ViewProps): JSX.Element {
  const run = useCommand<OwnSolved>(props.command, props.blame);
  const digits = useDigits();
  const solved = run.value;
  const headline = solved
    ? (ratesHeadline(solved, digits) ??
      meansHeadline(solved, digits) ??
      solvedHeadline(solved, digits.chances))
    : unsolved(run);
  return (
    <Frame headline={headline} note={noteOf(solved)} progress={run} outputs={[run]} isExact>
      {solved && <Rates solved={solved} />}
      {solved && <Outcomes data={solved} />}
      {solved?.advice && (
        <TableCard
          whole
          title={`The first choice${unproved(solved)}`}
          {...tableOf(adviceRows(solved, digits.isFull ? undefined : digits.means))}
        />
      )}
      {solved?.policy && <BestPlay solved={solved} />}
      <Vary {...props} />
    </Frame>
  );
}
