// Splits a season into its groups or divisions.
import { listed, mention, printable, quote, refuseFile, say } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import { clubKey, matchClub } from '../files/club-names.js';
import { clubsIn, type Entry } from '../files/results.js';
import { groupedBy } from './entries.js';
import type { Remarks } from './remarks.js';

export interface Group {
  /** Empty for games that the file puts in no group. */
  readonly name: string;
  readonly entries: readonly Entry[];
}

const MOST_LISTED = 12;

/** "Group A" and "a" are one group. */
function keyOf(name: string): string {
  return clubKey(name.replace(/\b(group|pool)[\s_]+/i, ''));
}

export function groupsIn(entries: readonly Entry[]): Group[] {
  const hasDivisions =
    new Set(entries.flatMap(({ division }) => (division ? keyOf(division) : []))).size > 1;
  const nameOf = ({ division, group }: Entry): string =>
    [hasDivisions && division, group].filter(Boolean).join(' ');
  return [...groupedBy(entries, (entry) => keyOf(nameOf(entry))).values()]
    .map((own) => ({ name: own.map(nameOf).sort()[0], entries: own }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function namesText(groups: readonly Group[]): string {
  const names = groups.slice(0, MOST_LISTED).map(({ name }) => printable(name));
  return listed(groups.length > MOST_LISTED ? [...names, 'others'] : names, 'and');
}

/** The `wanted` group, or else the only group, or the only group that has all the `clubs`. */
export function chosenGroup(
  file: string,
  entries: readonly Entry[],
  wanted: string | undefined,
  clubs: readonly string[],
  { warn }: Remarks,
): Group {
  const all = groupsIn(entries);
  const groups = all.filter(({ name }) => name !== '');
  if (groups.length <= 1) {
    const name = groups[0]?.name ?? entries[0].division ?? '';
    if (wanted === undefined) return { name: groups[0]?.name ?? '', entries };
    if (keyOf(name) === keyOf(wanted)) return { name, entries };
  }
  const hasClubs = (group: Group): boolean =>
    clubs.length > 0 && clubs.every((club) => matchClub(club, clubsIn(group.entries)));
  const found = groups.filter(
    wanted === undefined ? hasClubs : ({ name }) => keyOf(name) === keyOf(wanted),
  );
  if (found.length !== 1) {
    const has = groups.length > 0 ? `it has ${namesText(groups)}` : 'it has no column Group';
    throw refuseFile(
      file,
      wanted === undefined
        ? say`has the groups ${namesText(groups)}; choose one with ${mention('group')}`
        : `has no group ${quote(wanted)}: ${has}`,
      'group',
    );
  }
  const ungrouped = all.find(({ name }) => name === '')?.entries.length;
  if (ungrouped) warn(`Left out ${counted(ungrouped, 'game')} that the file puts in no group.`);
  return found[0];
}
