import { counted } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { useScreen } from '../screen.js';
import { pageWords } from '../wording.js';
import { mentionsIn, messageText, type Message } from '@oddsmith/kit';

/** More than these would push the result out of sight. */
const MOST_SHOWN = 2;

interface Props {
  readonly notices: readonly Message[];
  /** Those that say that the result may be wrong. */
  readonly warnings: readonly string[];
}

/** Warnings come first, and then the notices that name a setting to change. The rest are folded. */
export function Notices({ notices, warnings }: Props): JSX.Element {
  const { place } = useScreen();
  // A result has its warnings as text. Each was also a notice, which the page can word itself.
  const byText = new Map(notices.toReversed().map((notice) => [messageText(notice), notice]));
  const withSetting = notices.filter((notice) => mentionsIn(notice).length > 0).map(messageText);
  const all = [...new Set([...warnings, ...withSetting, ...notices.map(messageText)])];
  const urgent = new Set([...warnings, ...withSetting]).size;
  const shown = all.length <= MOST_SHOWN ? all.length : Math.min(MOST_SHOWN, urgent);
  const paragraphs = all.map((notice) => (
    <p key={notice} class={warnings.includes(notice) ? 'notice warning' : 'notice'}>
      {pageWords(place, byText.get(notice) ?? notice)}
    </p>
  ));
  const foldedWarnings = new Set(warnings).size - shown;
  return (
    <>
      {paragraphs.slice(0, shown)}
      {shown < all.length && (
        <details class="notices">
          <summary>
            {counted(all.length - shown, shown > 0 ? 'more note' : 'note')}
            {foldedWarnings > 0 && `, with ${counted(foldedWarnings, 'warning')}`}
          </summary>
          {paragraphs.slice(shown)}
        </details>
      )}
    </>
  );
}
