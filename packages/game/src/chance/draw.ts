// What every kind of draw has: a way to sample it, for playing, and a way to list it, for solving.
//
// answer   What a draw came to, as a whole number from 0, or as a few of them.
// listing  All the answers that a draw can have, with their chances.
// trail    The answers of a step so far. With the step's state, it tells which choice is at hand.
import { Fault, shown } from '../rules/faults.js';
import { offTheClock } from '../rules/guard.js';
import type { Table } from '../rules/rules.js';

export type DrawName = Exclude<keyof Table, 'score'>;

/** One step may have this many branches, and so one listing this many answers. */
export const MOST_BRANCHES = 2e7;

export interface Listing {
  readonly count: number;
  /** By answer. An answer that cannot come up has 0, and any other has more. */
  readonly chances: ArrayLike<number>;
  /** How many roundings went into each chance. */
  readonly roundings: number;
  /** Where an answer is several numbers: `width` of them for each answer in turn. */
  readonly parts?: { readonly width: number; readonly numbers: Int32Array };
}

export interface Randomness {
  /** From 0 to `count` - 1. */
  below(count: number): number;
  /** From 0 up to 1. */
  float(): number;
}

export interface Sampler {
  readonly dice: Randomness;
  /** It is kept only while someone plays by a policy. */
  readonly trail: number[] | undefined;
}

export interface Lister {
  /** The listing that an earlier run of the step made for the draw at hand. */
  known(): Listing | undefined;
  /** The answer that this run takes, of `count` that are equally likely. */
  evenly(name: DrawName, count: number): number;
  among(name: DrawName, listing: Listing): number;
}

export interface Draw<Name extends DrawName> {
  sampled(sampler: Sampler): Table[Name];
  listed(lister: Lister): Table[Name];
}

/** A step has too many branches to follow. */
export class TooWide extends Error {
  constructor(readonly advice: string) {
    super(advice);
  }
}

export function refuse(name: string, needs: string, given: unknown): never {
  throw new Fault(`${name} needs ${needs}, not ${shown(given)}.`);
}

export function isCount(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function checkList(name: string, list: readonly unknown[], what: string): void {
  if (!Array.isArray(list)) refuse(name, `a list of ${what}`, list);
  if (list.length === 0) throw new Fault(`${name} was given an empty list of ${what}.`);
}

/** Keeps a chance that has underflowed from being taken for one of nothing. */
export function possible(chance: number): number {
  return Math.max(chance, Number.MIN_VALUE);
}

/** The listings that a cache holds may have this many answers in all, besides the latest. */
const MOST_CACHED = 5e6;

export class ListingCache {
  private readonly listings = new Map<number | string, Listing>();
  private answers = 0;

  get(key: number | string, make: () => Listing): Listing {
    const known = this.listings.get(key);
    if (known) return known;
    if (this.answers > MOST_CACHED || this.listings.size > MOST_CACHED / 100) {
      this.listings.clear();
      this.answers = 0;
    }
    const listing = offTheClock(make);
    this.listings.set(key, listing);
    this.answers += listing.count;
    return listing;
  }
}
