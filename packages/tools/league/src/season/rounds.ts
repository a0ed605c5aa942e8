// Sorts a season's games into rounds, for `play` to show. The rounds affect no probability.
import type { Fixture } from '../model/league.js';

/** A game and the round assigned to it so far. */
interface Slot {
  readonly game: Fixture;
  round: number;
  isFixed: boolean;
}

/** Assigns rounds by edge colouring, so that a club plays at most once a round where possible. */
class Rounds {
  private count = 0;
  /** Indexed by club, then by round. */
  private readonly games: (Slot | undefined)[][] = [];
  private readonly totals: number[] = [];

  /** Assigns the games to as few rounds as it can. Later calls do not move them. */
  add(games: readonly Fixture[]): number[] {
    const slots = games.map((game) => ({ game, round: game.round ?? 0, isFixed: !!game.round }));
    for (const { game, round } of slots) {
      for (const club of [game.home, game.away]) {
        this.games[club] ??= [];
        this.totals[club] = (this.totals[club] ?? 0) + 1;
        this.count = Math.max(this.count, round, this.totals[club]);
      }
    }
    const spare: Slot[] = [];
    for (const slot of slots) if (slot.isFixed) this.put(slot, slot.round);
    for (const slot of slots) {
      if (slot.isFixed) continue;
      const round = this.roundFor(slot.game);
      if (round === undefined) spare.push(slot);
      else this.put(slot, round);
    }
    // A game that fits nowhere becomes one club's second game in a round, like a rearranged game.
    for (const slot of spare) slot.round = this.freeRounds(slot.game.home).at(-1) ?? this.count;
    for (const slot of slots) slot.isFixed = true;
    return slots.map(({ round }) => round);
  }

  private put(slot: Slot, round: number): void {
    slot.round = round;
    this.games[slot.game.home][round] = slot;
    this.games[slot.game.away][round] = slot;
  }

  private freeRounds(club: number): number[] {
    const rounds = Array.from({ length: this.count }, (_, i) => i + 1);
    return rounds.filter((round) => !this.games[club][round]);
  }

  private roundFor({ home, away }: Fixture): number | undefined {
    const homeFree = this.freeRounds(home);
    const awayFree = this.freeRounds(away);
    const shared = homeFree.find((round) => awayFree.includes(round));
    if (shared !== undefined) return shared;
    for (const round of homeFree)
      for (const other of awayFree) if (this.swap(away, round, other, home)) return round;
    return undefined;
  }

  /**
   * Frees `round` for `club`, by swapping it with `other` along a chain of games (a Kempe chain).
   * That fails if the chain has a fixed game, or comes to `spared`.
   */
  private swap(club: number, round: number, other: number, spared: number): boolean {
    const chain: Slot[] = [];
    for (let at = club, slot = this.games[at][round]; slot;) {
      at = slot.game.home === at ? slot.game.away : slot.game.home;
      if (slot.isFixed || at === spared) return false;
      chain.push(slot);
      slot = this.games[at][slot.round === round ? other : round];
    }
    for (const slot of chain) {
      this.games[slot.game.home][slot.round] = undefined;
      this.games[slot.game.away][slot.round] = undefined;
    }
    for (const slot of chain) this.put(slot, slot.round === round ? other : round);
    return true;
  }
}

/** Each game's round, from 1. A game keeps any round that it has, and the rest go early. */
export function roundsOf(played: readonly Fixture[], toCome: readonly Fixture[]): number[] {
  const rounds = new Rounds();
  return [...rounds.add(played), ...rounds.add(toCome)];
}
