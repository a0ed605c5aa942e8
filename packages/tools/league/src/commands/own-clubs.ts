// The tournament between two clubs of a squad file.
import type { SideSettings, TeamSource } from '@oddsmith/football-core/game';
import { both, type Pair, type Team } from '@oddsmith/football-core/internal';
import {
  anyText,
  blaming,
  fileName,
  mention,
  oneOf,
  quote,
  refuseSetting,
  say,
} from '@oddsmith/kit';
import type { Declared, Setting, Work } from '@oddsmith/kit';
import { findClub } from '../files/club-names.js';
import type { Squads } from '../files/squads.js';
import type { Reader } from '../files/text.js';

export interface SquadFile {
  readonly squads?: string;
  readonly scale: 'fitted' | 'none';
  readonly encoding?: string;
}

export interface OwnClubs extends SquadFile {
  readonly club1?: string;
  readonly club2?: string;
}

export const SQUAD_FILE: Declared<SquadFile> = {
  squads: { kind: fileName, about: 'a CSV file of players and staff', optional: true },
  scale: {
    kind: oneOf(['fitted', 'none']),
    default: 'fitted',
    about: "how a squad file's overall ratings become skills",
    optional: true,
    validate(scale, { settings, notice }) {
      if (scale === 'none' && !settings.squads)
        notice(say`has no effect without ${mention('squads')}.`);
      return scale;
    },
  },
  encoding: {
    kind: anyText('the name of an encoding, such as windows-1252', 'LABEL'),
    about: 'read every file in this encoding instead of UTF-8, such as windows-1252',
    optional: true,
  },
};

/** `team1` and `team2` already name Football's formations, so the clubs use them as flags only. */
const CLUBS = both((side) => ({ setting: `club${side + 1}`, inTerminal: `--team${side + 1}` }));

function clubSetting(team: 1 | 2): Setting<string | undefined, OwnClubs> {
  return {
    kind: anyText('the name of a club', 'CLUB'),
    flag: `team${team}`,
    about: `the club of the squad file that is team${team}`,
    label: `Club ${team}`,
    optional: true,
    validate(club, { settings, refuse }) {
      if (club && !settings.squads)
        refuse(say`names a club of a squad file, so it needs ${mention('squads')}.`);
      return club;
    },
  };
}

const OWN_CLUBS: Declared<OwnClubs> = {
  ...SQUAD_FILE,
  squads: {
    ...SQUAD_FILE.squads,
    validate(file, { settings, refuse }) {
      const { ratings1, ratings2 } = settings as OwnClubs & SideSettings;
      if (file && (ratings1 ?? ratings2))
        refuse(
          say`has its own ratings, so it cannot go with ${mention('ratings1')} or ${mention('ratings2')}.`,
        );
      return file;
    },
  },
  club1: clubSetting(1),
  club2: clubSetting(2),
};

/** Imports the file readers lazily, since most commands read no file. */
export async function loadSquads(file: string, reader: Reader): Promise<Squads> {
  const { readSquads } = await import('../files/squads.js');
  return readSquads(file, reader);
}

/** The two teams of `--squads`, if that is given. */
async function ownTeams(
  settings: SideSettings & OwnClubs,
  work: Work,
): Promise<Pair<Team> | undefined> {
  const { squads: file, club1, club2, scale, team1, team2 } = settings;
  if (!file) return undefined;
  const { teamsOf } = await import('../files/teams.js');
  const squads = await loadSquads(file, { ...work, encoding: settings.encoding });
  const asked = [club1, club2].map(
    (name, side) =>
      name && blaming(CLUBS[side].setting, () => findClub(name, file, squads.clubs, work.notice)),
  );
  if (asked.includes(undefined) && squads.clubs.length !== 2) {
    throw refuseSetting(
      CLUBS[asked.indexOf(undefined)].setting,
      say`Name two clubs with ${CLUBS[0]} and ${CLUBS[1]}: ${quote(file, Infinity)} has ${squads.clubs.length}.`,
    );
  }
  const others = squads.clubs.filter((club) => !asked.includes(club));
  const clubs = asked.map((club) => club || (others.shift() as string));
  const teams = teamsOf(squads, clubs, scale === 'fitted', work.notice, [team1, team2]);
  return both((team) => teams[team]);
}

/** Gives Football its `--squads`, `--team1` and `--team2`. */
export const SQUAD_FILE_TEAMS: TeamSource = {
  settings: OWN_CLUBS,
  isUsed: ({ squads }: OwnClubs) => squads !== undefined,
  load: (settings: SideSettings & OwnClubs, work) =>
    blaming('squads', () => ownTeams(settings, work)),
};
