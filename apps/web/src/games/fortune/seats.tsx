import { DEFAULTS, LIMITS, NAMES } from '@oddsmith/fortune-core';
import { itemsOf, quote, whole } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Params } from '../../address.js';
import { LabelledSelect } from '../../ui/select.js';
import { TextInput } from '../../ui/text-input.js';
import type { ControlProps } from '../../view.js';

const COINS = whole(0, LIMITS.coins);
const FEWEST_SEATS = 2;

const isBad = (text: string): boolean => COINS.parse(text) === undefined;

/** A field for each seat. Bad text stays in its own seat, which keeps its coins while the others change. */
export function Seats({ label, value, describedBy, onChange }: ControlProps): JSX.Element {
  const [held, setHeld] = useState<{ value: string; texts: string[] } | undefined>(undefined);
  const isHeld = held?.value === value;
  const used = itemsOf(value).slice(0, LIMITS.seats);
  const texts = isHeld ? held.texts : used;
  const change = (list: string[], isTyping: boolean = false): void => {
    const coins = list.map((text, seat) => COINS.parse(text) ?? used[seat]).join();
    // Text that is half typed is no error yet.
    if (isTyping && list.some(isBad)) return;
    setHeld(list.some(isBad) ? { value: coins, texts: list } : undefined);
    onChange(coins, isTyping);
  };
  // These buttons are never disabled outright, which would drop the keyboard's focus.
  const button = (text: string, isAllowed: boolean, list: string[]): JSX.Element => (
    <button type="button" aria-disabled={!isAllowed} onClick={() => isAllowed && change(list)}>
      {text}
    </button>
  );
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="seats">
        {texts.map((text, seat) => (
          <label key={seat}>
            {NAMES[seat]}
            <TextInput
              id={`seat-${seat}`}
              inputMode="numeric"
              value={text}
              isWrong={isBad(text)}
              describedBy={isHeld && isBad(text) ? `seat-${seat}-note` : describedBy}
              onChange={(typed, isTyping) => change(texts.with(seat, typed), isTyping)}
            />
          </label>
        ))}
      </div>
      <div class="buttons">
        {button('Add a seat', texts.length < LIMITS.seats, [...texts, '1'])}
        {button('Remove one', texts.length > FEWEST_SEATS, texts.slice(0, -1))}
      </div>
      {texts.map(
        (text, seat) =>
          isHeld &&
          isBad(text) && (
            <p key={seat} class="error" id={`seat-${seat}-note`} role="alert">
              {NAMES[seat]}'s coins must be {COINS.allowed}, not{' '}
              {text.trim() ? quote(text) : 'blank'}.
              {!isBad(used[seat]) && ` The result still has ${used[seat]}.`}
            </p>
          ),
      )}
    </fieldset>
  );
}

/** Whoever was to roll first may have lost their seat. */
export function unseated({ coins, next = '' }: Params): string[] {
  return NAMES.indexOf(next) >= itemsOf(coins).length ? ['next'] : [];
}

export function RollsFirst(props: ControlProps): JSX.Element {
  const { coins, names } = props.params;
  const seats = itemsOf(coins || names || DEFAULTS.coins.join()).length;
  return <LabelledSelect {...props} choices={NAMES.slice(0, seats)} blank="(first seat)" />;
}
