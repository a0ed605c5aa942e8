import { LIMITS, NAMES } from '@oddsmith/fortune-core';
import type { JSX } from 'preact';
import { TextInput, type Described } from './text-input.js';

/** Stands for an emptied seat in the list, where nothing at all would be read as no seat. */
const BLANK = '_';

interface Props {
  readonly value: string;
  readonly described: Described;
  readonly onChange: (value: string) => void;
}

export function Seats({ value, described, onChange }: Props): JSX.Element {
  const coins = value
    .split(/[,;\s]+/)
    .filter(Boolean)
    .slice(0, LIMITS.seats);
  const change = (list: string[]): void => onChange(list.join());
  return (
    <>
      <div class="seats">
        {coins.map((count, seat) => (
          <label key={seat}>
            {NAMES[seat]}
            <TextInput
              {...described}
              id={`seat-${seat}`}
              inputMode="numeric"
              value={count === BLANK ? '' : count}
              onCommit={(text) =>
                change(coins.with(seat, text.trim().replace(/[,;\s]/g, '.') || BLANK))
              }
            />
          </label>
        ))}
      </div>
      <div class="buttons">
        <button
          type="button"
          disabled={coins.length >= LIMITS.seats}
          onClick={() => change([...coins, '1'])}
        >
          Add a seat
        </button>
        <button
          type="button"
          disabled={coins.length <= 2}
          onClick={() => change(coins.slice(0, -1))}
        >
          Remove one
        </button>
      </div>
    </>
  );
}
