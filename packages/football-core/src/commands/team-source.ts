import type { Work } from '@oddsmith/kit';
import type { Pair } from '../settings.js';
import type { Team } from '../team.js';
import type { SideSettings } from './settings.js';

/** A way to get the two teams other than drawing them, such as from a file. */
export interface TeamSource {
  /** Declarations that are added to those of the two sides. */
  readonly settings: object;
  /** Whether the settings ask for teams from here. */
  isUsed(settings: object): boolean;
  /** The teams, if it is used. */
  load(settings: SideSettings, work: Work): Promise<Pair<Team> | undefined>;
}

export const ALWAYS_DRAWN: TeamSource = {
  settings: {},
  isUsed: () => false,
  load: async () => undefined,
};
