// The CSV tables of `solve` and `simulate` for a game file.
import type { Cell, ResultTable } from '@oddsmith/kit';
import { callsText, optionText } from '../chance/calls.js';
import type { PolicyRow } from '../exact/best-play.js';
import type { OwnSolved } from '../exact/result.js';
import { hasAtLeast, type OwnSimulated } from './rows.js';
import { marginsOf } from './text.js';

/** Appends columns to the table of outcomes: `atLeast`, then figures that every row repeats. */
export function withMeans(table: ResultTable, data: OwnSolved | OwnSimulated): ResultTable {
  const { steps, outcome, scores = {}, payoffs = {} } = data.means;
  const byName = (prefix: string, means: object): [string, unknown][] =>
    Object.entries(means).map(([who, mean]) => [`${prefix} ${who}`, mean]);
  const { standardDeviation, bestPlayProved, given, marginals = [] } = data;
  const margins = marginsOf(data);
  const repeated = [
    ...Object.entries({ meanSteps: steps, meanOutcome: outcome, standardDeviation }),
    ...byName('meanScore', scores),
    ...byName('meanPayoff', payoffs),
    ...Object.entries({ bestPlayProved, given }),
    ...marginals.map(({ name, mean }): [string, unknown] => [`mean ${name}`, mean]),
    ...byName('rate', 'longRun' in data ? (data.longRun?.scores ?? {}) : {}),
    ...Object.entries({ marginSteps: margins?.steps, marginOutcome: margins?.outcome }),
    ...byName('marginScore', margins?.scores ?? {}),
    ...byName('marginPayoff', margins?.payoffs ?? {}),
    ...marginals.map(({ name, margin }): [string, unknown] => [`margin ${name}`, margin]),
  ].filter(([, value]) => value !== undefined);
  const cells = repeated.map(
    ([, value]) => (value === null || Number.isNaN(value) ? '' : value) as Cell,
  );
  const hasAtLeastColumn = hasAtLeast(data);
  return {
    columns: [
      ...table.columns,
      ...(hasAtLeastColumn ? ['atLeast'] : []),
      ...repeated.map(([name]) => name),
    ],
    rows: table.rows.map((row, i) => [
      ...row,
      ...(hasAtLeastColumn ? [data.outcomes[i].atLeast ?? ''] : []),
      ...cells,
    ]),
    seedAt: table.columns.length,
  };
}

export function policyTable(policy: readonly PolicyRow[]): ResultTable {
  return {
    columns: ['state', 'calls', 'who', 'option', 'margin', 'visits'],
    rows: policy.map(({ state, calls, who, option, margin, visits }) => [
      JSON.stringify(state),
      callsText(calls),
      who,
      typeof option === 'number' ? option : optionText(option),
      margin ?? '',
      visits ?? '',
    ]),
  };
}
