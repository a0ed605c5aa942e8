// The phrases that describe the competition in a report's heading.
import { mention, say, shortened, type Message } from '@oddsmith/kit';
import { counted } from '@oddsmith/rng/figures';
import type { Competition, Evidence, Meetings } from '../model/league.js';

const MEETINGS_TEXT: Readonly<Record<Meetings, string>> = {
  1: 'meeting once',
  2: 'home and away',
  3: 'meeting 3 times',
  4: 'meeting 4 times',
  listed: 'the listed games only',
};

const EVIDENCE_TEXT: Readonly<Record<Evidence, Message>> = {
  given: '',
  list: ' as the file lists',
  'later rows': ' as the later rows show',
  'last season': ' as last season',
  'many clubs': ' as usual for so many',
  guess: say` as a guess (settle it with ${mention('meetings', '2, 3, 4 or listed')})`,
};

export const meetingsPhrase = (meetings: Meetings): string => MEETINGS_TEXT[meetings];
export const seasonPhrase = (season: string): string => `season ${shortened(season)}`;
export const groupPhrase = (group: string): string =>
  `group ${shortened(group.replace(/^group /i, ''))}`;

export function competitionPhrases({
  competition,
}: {
  readonly competition?: Competition;
}): Message[] {
  if (!competition) return [];
  const {
    season,
    group,
    clubs,
    meetings,
    evidence = 'given',
    gamesToCome,
    earlierSeasons,
  } = competition;
  const reason = meetings === 'listed' && evidence === 'list' ? '' : EVIDENCE_TEXT[evidence];
  return [
    ...(season ? [seasonPhrase(season)] : []),
    ...(group ? [groupPhrase(group)] : []),
    ...(earlierSeasons > 0 ? [`knowing ${counted(earlierSeasons, 'earlier season')}`] : []),
    ...(clubs ? [counted(clubs, 'club')] : []),
    say`${meetingsPhrase(meetings)}${reason}`,
    `${counted(gamesToCome, 'game')} to come`,
  ];
}
