// The game as a Markov chain on the minute and the score. Play, simulation and solver all use it.
// Only + - * / and square roots appear, since those give the same bits on every machine.
import { FIT, type Fit } from './constants.js';
import type { Athlete } from './squad.js';
import { Strength } from './strength.js';

export const MINUTES = 90;
export const HALF_TIME = 45;

export type Shot = 'goal' | 'saved' | 'missed';

/**
 * An event is what a minute can bring besides nothing: a kind of shot by one of the teams. Events
 * are numbered in this order, with team1's before team2's.
 */
const SHOTS: readonly Shot[] = ['goal', 'saved', 'missed'];
const TEAMS = 2;
export const EVENTS = TEAMS * SHOTS.length;

function eventOf(shot: Shot, team: number): number {
  return TEAMS * SHOTS.indexOf(shot) + team;
}

export function teamOf(event: number): number {
  return event % TEAMS;
}

export function shotOf(event: number): Shot {
  return SHOTS[Math.floor(event / TEAMS)];
}

const GOAL = eventOf('goal', 0);
const SAVED = eventOf('saved', 0);
const MISSED = eventOf('missed', 0);

/** A row of `Chain.limits` adds the events up in order, so at these places it has these chances. */
export const TEAM1_GOAL = GOAL;
export const ANY_GOAL = eventOf('goal', 1);
export const ANY_ON_TARGET = eventOf('saved', 1);
export const ANY_SHOT = eventOf('missed', 1);

const LEADS = [-1, 0, 1];

/** Where a minute's chances start in `Chain.limits`. `lead` is team1's goals less team2's. */
export function rowOf(minute: number, lead: number): number {
  return ((minute > HALF_TIME ? LEADS.length : 0) + Math.sign(lead) + 1) * EVENTS;
}

function fromOdds(odds: number): number {
  return odds / (1 + odds);
}

export class Chain {
  /** For each half and each of behind, level and ahead: the events' chances, added up in order. */
  readonly limits = new Float64Array(2 * LEADS.length * EVENTS);
  private readonly sides = [new Strength(), new Strength()];

  constructor(private readonly fit: Fit = FIT) {}

  /**
   * Sets the chances for a game between two line-ups. A side's edge is a factor on its rate of
   * scoring: a league has the home advantage in it, and what was learnt from results.
   */
  between(
    team1: readonly Athlete[],
    team2: readonly Athlete[],
    edge1: number = 1,
    edge2: number = 1,
  ): this {
    const { limits, sides } = this;
    sides[0].measure(team1);
    sides[1].measure(team2);
    this.setChances(0, edge1);
    this.setChances(1, edge2);
    for (let row = 0; row < limits.length; row += EVENTS) {
      for (let event = 1; event < EVENTS; event++) limits[row + event] += limits[row + event - 1];
    }
    return this;
  }

  /** The chance of one event in a minute. */
  chanceOf(row: number, event: number): number {
    return this.limits[row + event] - (event === 0 ? 0 : this.limits[row + event - 1]);
  }

  /** Possession, then a shot, then on target, then a goal. */
  private setChances(team: number, edge: number): void {
    const { fit, limits } = this;
    const us = this.sides[team];
    const them = this.sides[1 - team];
    const control = us.control / them.control;
    const possession = fromOdds(control * control);
    const shotOdds = (fit.shotOdds * us.attack) / them.defence;
    // Half of an edge is more shots, and half is better ones.
    const lift = Math.sqrt(edge);
    const goal = Math.min(
      1,
      lift * fromOdds(fit.goalOdds * Math.sqrt(us.finishing / them.goalkeeping)),
    );
    for (let half = 0; half < 2; half++) {
      for (const lead of LEADS) {
        const tempo = (half === 0 ? 1 : fit.secondHalf) * (lead < 0 ? fit.chasing : 1);
        const shot = possession * Math.min(1, lift * fromOdds(shotOdds * tempo));
        const at = rowOf(half * MINUTES, team === 0 ? lead : -lead) + team;
        limits[at + GOAL] = shot * fit.onTarget * goal;
        limits[at + SAVED] = shot * fit.onTarget * (1 - goal);
        limits[at + MISSED] = shot * (1 - fit.onTarget);
      }
    }
  }
}
