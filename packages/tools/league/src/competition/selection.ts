// Selects this season's clubs and games from the user's files, and the seasons that led up to it.
import { blaming, mention, quote, refuseSetting, say } from '@oddsmith/kit';
import { clubsIn, type Entry, type Results } from '../files/results.js';
import { tellOfChanges } from './changes.js';
import type { Choices, Sources } from './choices.js';
import { chosenClubs } from './clubs.js';
import { currentIn, type Current } from './current.js';
import { historyOf, latestClubs, relegatedTo, type Earlier, type Linked } from './history.js';
import { warnOfSeparateLeagues } from './league-stage.js';
import type { Remarks } from './remarks.js';
import { earlierSeasonsIn, type FileSeason } from './seasons.js';
import {
  warnOfIdleAliases,
  warnOfRareClubs,
  warnOfSpellings,
  withOneNameEach,
} from './spellings.js';
import { placeOfClub } from './what-if.js';

export interface ThisSeason extends Linked {
  /** Undefined without a results file, as before a season's first game. */
  readonly current: Current | undefined;
  /** All the earlier seasons in the files, whether or not they can be used. */
  readonly earlier: readonly FileSeason[];
}

export interface Past {
  /** The oldest first. */
  readonly seasons: readonly Earlier[];
  /** The clubs that were relegated into the league for this season. */
  readonly relegated: readonly string[];
}

/** The clubs named by `--relegated`, and those that were in a higher division last season. */
function relegatedIn(
  chosen: Linked,
  last: Earlier | undefined,
  choices: Choices,
  { notice }: Remarks,
): string[] {
  const { relegated = [], alias = [] } = choices;
  const named = blaming('relegated', () =>
    relegated.map((name) => chosen.clubs[placeOfClub(name, chosen.clubs, alias, notice)]),
  );
  const stayed = named.find((club) => last?.clubs.includes(club));
  if (stayed)
    throw refuseSetting(
      'relegated',
      say`${mention('relegated')} is for new clubs, and ${quote(stayed)} is in the season before.`,
    );
  return [...named, ...relegatedTo(chosen, last, alias)];
}

function namesIn(
  { results, history, squads }: Sources,
  { teams, fixture = [], deduct = [], assume = [] }: Choices,
): string[] {
  const typed = [
    ...(typeof teams === 'object' ? teams : []),
    ...fixture,
    ...deduct.map(({ club }) => club),
  ];
  const games = [results, ...history].flatMap((one) => one?.entries ?? []);
  return [
    ...new Set([
      ...typed,
      ...(squads?.clubs ?? []),
      ...[...games, ...assume].flatMap(({ home, away }) => [home, away]),
    ]),
  ];
}

/** `ofGames` receives the remarks about which games count in this season. */
export function thisSeasonIn(
  sources: Sources,
  choices: Choices,
  ofGames: Remarks,
  remarks: Remarks,
): ThisSeason {
  const { alias: aliases = [], neutral } = choices;
  const onGround = (entry: Entry): Entry => (neutral ? { ...entry, isNeutral: true } : entry);
  const tidy = ({ file, entries }: Results): Results =>
    withOneNameEach({ file, entries: entries.map(onGround) }, aliases, remarks.notice);

  const { results, history: files } = sources;
  const current = results && blaming('results', () => currentIn(tidy(results), choices, ofGames));
  const earlier = [
    ...blaming('history', () => files.flatMap((one) => earlierSeasonsIn(tidy(one), remarks))),
    ...(current?.earlier ?? []),
  ];
  const { clubs, entries } = chosenClubs(
    sources,
    current?.entries ?? [],
    latestClubs(earlier),
    choices,
    remarks,
  );
  warnOfRareClubs(entries, warnOfSpellings(entries, ofGames), ofGames);
  warnOfSeparateLeagues(entries, ofGames);
  if (aliases.length > 0) warnOfIdleAliases(aliases, namesIn(sources, choices), remarks);
  return { clubs, entries, current, earlier };
}

export function pastOf(season: ThisSeason, choices: Choices, remarks: Remarks): Past {
  const { clubs, current, earlier } = season;
  const { alias: aliases = [] } = choices;
  const seasons = historyOf(season, current?.file, earlier, aliases, remarks);
  const last = seasons.at(-1);
  const relegated = relegatedIn(season, last, choices, remarks);
  if (last) {
    const elsewhere = clubsIn([...last.others, ...(current?.others ?? [])]);
    tellOfChanges(
      { clubs, relegated, before: last.entries, links: last.links, elsewhere, aliases },
      remarks,
    );
  } else {
    for (const club of relegated)
      remarks.notice(`${quote(club)} came down, so it starts above the average.`);
  }
  return { seasons, relegated };
}
