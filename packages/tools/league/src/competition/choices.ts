import type { Results } from '../files/results.js';
import type { Squads } from '../files/squads.js';
import type { Meetings, Points } from '../model/league.js';
import type { WhatIf } from './what-if.js';

export interface Sources {
  readonly results?: Results;
  readonly history: readonly Results[];
  readonly squads?: Squads;
}

/** The user's settings that describe the competition. */
export interface Choices extends WhatIf {
  /** How many clubs to draw at random, or the names of the file's clubs that take part. */
  readonly teams?: number | readonly string[];
  readonly season?: string;
  readonly group?: string;
  /** `FROM..TO`. */
  readonly dates?: string;
  readonly meetings?: Meetings;
  readonly points?: Points;
  readonly relegated?: readonly string[];
  readonly neutral: boolean;
  readonly scale: 'fitted' | 'none';
  /** The home and away clubs, if the user asks for the odds of a single game. */
  readonly fixture?: readonly string[];
}
