import { DEFAULTS, LIMITS, NAMES } from '@oddsmith/fortune-core';
import { itemsOf, quote, whole } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Params } from '../../address.js';
import { LabelledSelect } from '../../ui/select.js';
import { TextInput } from '../../ui/text-input.js';
import type { ControlProps, How } from '../../view.js';

const COINS = whole(0, LIMITS.coins);
const FEWEST_SEATS = 2;

const isBad = (text: string): boolean => COINS.parse(text) === undefined;

function complaintOf(texts: readonly string[], used: readonly string[]): string {
  const sentences = texts.flatMap((text, seat) => {
    if (!isBad(text)) return [];
    const typed = text.trim() ? quote(text) : 'blank';
    const still = isBad(used[seat]) ? '' : ` The result still has ${used[seat]}.`;
    return `${NAMES[seat]}'s coins must be ${COINS.allowed}, not ${typed}.${still}`;
  });
  return sentences.join(' ');
}

/** A field for each seat. Bad text stays in its own seat, which keeps its coins while the others change. */
export function Seats({ label, value, isWrong, describedBy, onChange }: ControlProps): JSX.Element {
  const [held, setHeld] = useState<{ value: string; texts: string[] } | undefined>(undefined);
  const used = itemsOf(value).slice(0, LIMITS.seats);
  // The bad text goes when its complaint does, as after a reset.
  const texts = isWrong && held?.value === value ? held.texts : used;
  const change = (list: string[], { isTyping }: How = {}): void => {
    const coins = list.map((text, seat) => COINS.parse(text) ?? used[seat]).join();
    // Text that is half typed is no error yet.
    if (isTyping && list.some(isBad)) return;
    setHeld(list.some(isBad) ? { value: coins, texts: list } : undefined);
    onChange(coins, { isTyping, complaint: complaintOf(list, used) });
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
              describedBy={describedBy}
              onChange={(typed, how) => change(texts.with(seat, typed), how)}
            />
          </label>
        ))}
      </div>
      <div class="buttons">
        {button('Add a seat', texts.length < LIMITS.seats, [...texts, '1'])}
        {button('Remove one', texts.length > FEWEST_SEATS, texts.slice(0, -1))}
      </div>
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
