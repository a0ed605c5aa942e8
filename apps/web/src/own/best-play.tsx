// The table of best play: where the choice changes, or any rows that a filter finds.
import { policyRows, turningPoints, type OwnSolved } from '@oddsmith/game/rules';
import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useDigits } from '../ui/digits.js';
import { Table } from '../ui/table.js';
import { rowFilter } from './row-filter.js';

const ROWS_AT_A_TIME = 50;
const LONGEST_CELL = 200;

/** For a title over anything that rests on best play. */
export function unproved({ bestPlayProved }: Pick<OwnSolved, 'bestPlayProved'>): string {
  return bestPlayProved === false ? ' (not proved)' : '';
}

export function BestPlay({ solved }: { readonly solved: OwnSolved }): JSX.Element {
  const { policy = [] } = solved;
  const [filter, setFilter] = useState('');
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const { means: decimals } = useDigits();
  const [columns, ...all] = useMemo(() => {
    const first = new Set(turningPoints(policy, ROWS_AT_A_TIME));
    return policyRows(
      [...first, ...policy.filter((row) => !first.has(row))],
      LONGEST_CELL,
      decimals,
    );
  }, [policy, decimals]);
  if (policy.length === 0) return <p class="card whole">Best play meets no choice.</p>;
  const rows = all.filter(rowFilter(filter));
  const title = `Best play${unproved(solved)}`;
  return (
    <section class="card whole">
      <h3>{title}</h3>
      <label class="field">
        Only rows with
        <input
          value={filter}
          autocomplete="off"
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      </label>
      <Table label={title} columns={columns} rows={rows.slice(0, most)} />
      <p class="hint">
        {rows.length} of {counted(all.length, 'choice')}:{' '}
        {all.length > ROWS_AT_A_TIME && 'first those where the option changes, and then '}the
        commonest first. The margin is the lead over the next best option.
      </p>
      {rows.length > most && (
        <button type="button" onClick={() => setMost(4 * most)}>
          Show more
        </button>
      )}
    </section>
  );
}
