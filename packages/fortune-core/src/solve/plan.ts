// One roll for all states at once, written out for `workRow` of assembly/vectors.ts.
//
// A row is a header of 16 bytes (length, address of its places, its board's offset, the number of
// its own terms and of all terms) and then 16 bytes a term (chance, offset of the row it reads).
import { THROWS, TOTALS } from '../rules.js';
import { allBoards } from './boards.js';
import { choose, type Level } from './level.js';

const ENTRY = 16;

export interface Plan {
  readonly start: number;
  readonly end: number;
}

function looseCounts(level: Level): number[] {
  return [...new Set(allBoards().map((_, board) => level.loose(board)))].filter(
    (loose) => loose >= level.players,
  );
}

export function planBytes(level: Level): number {
  const places = looseCounts(level).reduce((sum, loose) => sum + choose(loose, level.players), 0);
  return ENTRY * (Math.ceil(places / 4) + allBoards().length * level.total * (1 + TOTALS.length));
}

/** `below` is the level that a mover's last coin leads to. Its vectors are read in rank order. */
export function writePlan(level: Level, below: Level, buffer: ArrayBuffer, address: number): Plan {
  const placesFor = new Map<number, number>();
  let at = address;
  for (const loose of looseCounts(level)) {
    placesFor.set(loose, at);
    level.writePlaces(loose, new Uint32Array(buffer, at, choose(loose, level.players)));
    at += 4 * choose(loose, level.players);
  }
  const start = (at = ENTRY * Math.ceil(at / ENTRY));
  const view = new DataView(buffer);

  allBoards().forEach(({ transitions }, board) => {
    const loose = level.loose(board);
    for (let coins = 1; coins + below.players <= loose; coins++) {
      const exits = transitions.filter(({ gain }) => gain === -coins);
      const own = transitions.filter(({ gain }) => gain !== -coins);
      view.setUint32(at, choose(loose - coins, below.players), true);
      view.setUint32(at + 4, (placesFor.get(loose) ?? 0) + 4 * level.rowStart(loose, coins), true);
      view.setUint32(at + 8, 8 * level.starts[board], true);
      view.setUint16(at + 12, own.length, true);
      view.setUint16(at + 14, transitions.length, true);
      at += ENTRY;
      for (const { ways, next, gain } of [...own, ...exits]) {
        // Taking everything leads to a different row for each sum of the rest: the spare row has them.
        const source =
          gain === 'all'
            ? level.length
            : gain === -coins
              ? below.starts[next]
              : level.rowAt(next, coins + gain);
        view.setFloat64(at, ways / THROWS, true);
        view.setUint32(at + 8, 8 * source, true);
        at += ENTRY;
      }
    }
  });
  return { start, end: at };
}
