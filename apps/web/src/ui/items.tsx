import type { JSX } from 'preact';
import { once } from './clicks.js';

interface Props {
  readonly texts: readonly string[];
  readonly onRemove: (place: number) => void;
}

/** The items of a setting that is a list. */
export function Items({ texts, onRemove }: Props): JSX.Element | null {
  if (texts.length === 0) return null;
  return (
    <ul class="items">
      {texts.map((text, place) => (
        <li key={`${place} ${text}`}>
          <span>{text}</span>
          <button type="button" aria-label={`Remove ${text}`} onClick={once(() => onRemove(place))}>
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}
