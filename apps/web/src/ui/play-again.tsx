import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import { changed, visit } from '../address.js';
import { useScreen } from '../screen.js';
import { once } from './clicks.js';

/** Starts another game, with the same settings and a new seed. */
export function PlayAgain(): JSX.Element {
  const { place, params } = useScreen();
  const { progress = '' } = place.views.play;
  const again = (): void =>
    visit(changed(params, { seed: createRng().seed, [progress]: undefined }));
  return (
    <button type="button" onClick={once(again)}>
      Play again
    </button>
  );
}
