// Shut the Box. Roll, and shut open tiles that add up to the total. Shut them all to win.
// If no tiles add up to a roll, the game is lost.
import { defineRules } from '@oddsmith/game';

/** Every set of `tiles` that adds up to `total`. */
function setsOf(tiles: number[], total: number): number[][] {
  if (total === 0) return [[]];
  return tiles
    .filter((tile) => tile <= total)
    .flatMap((tile, i) => setsOf(tiles.slice(i + 1), total - tile).map((rest) => [tile, ...rest]));
}

export default defineRules({
  name: 'Shut the Box',
  settings: {
    tiles: { default: 9, min: 1, max: 12 },
    oneDieAt: { default: 6, min: 0, about: 'roll one die once the open tiles total this or less' },
  },
  outcomes: ['shut', 'stuck'],

  start: ({ tiles }) => ({ open: Array.from({ length: tiles }, (_, i) => i + 1), isStuck: false }),

  step(box, { dice, choose }, { oneDieAt }) {
    const openTotal = box.open.reduce((sum, tile) => sum + tile);
    const sets = setsOf(box.open, dice(openTotal <= oneDieAt ? 1 : 2));
    if (sets.length === 0) {
      box.isStuck = true;
      return;
    }
    const shut = choose('shut', sets);
    box.open = box.open.filter((tile) => !shut.includes(tile));
  },

  outcome(box) {
    if (box.isStuck) return 'stuck';
    return box.open.length === 0 ? 'shut' : undefined;
  },

  strategies: { highestTiles: (_box, sets) => sets.at(-1) },

  show: (box) => `open: ${box.open.join(' ') || 'none'}`,
});
