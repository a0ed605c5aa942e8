import * as football from '@oddsmith/football-core';
import { createRng, type RngName } from '@oddsmith/rng';
import { head, type Head } from './document.js';
import { flag, InputError, quote, read, risingPair, whole, type Input } from './input.js';
import { readDrawn, readRng, readTrialsDrawn, type Drawn } from './seed.js';

const { DEFAULTS, LIMITS } = football;

type Sides = Required<Pick<football.Settings, 'formations' | 'ratings'>>;

export interface FootballPlay extends Head<'football', 'play'>, Sides, Drawn {
  readonly games: number;
  readonly commentary: boolean;
}
export interface FootballSimulate extends Head<'football', 'simulate'>, Sides, Drawn {
  readonly games: number;
  readonly sameSquads: boolean;
  /** The generator that drew the squads, if they are the same in every trial. */
  readonly squadRng: RngName | null;
}
export interface FootballSolve extends Head<'football', 'solve'>, Sides, Drawn {}
export interface FootballFormations extends Head<'football', 'formations'> {
  readonly against: football.Formation;
}

export type FootballPlayed = FootballPlay & football.Tournament;
export type FootballSolved = FootballSolve & {
  teams: football.Pair<football.Team>;
} & football.Solution;
export type FormationsRanked = FootballFormations & { formations: football.RankedFormation[] };

const range = risingPair(/[-–]/, LIMITS.rating, `a range within 1-${LIMITS.rating}, such as 80-89`);

function readGames({ words: [text] }: Input): number {
  const games = whole(1, LIMITS.games);
  if (text === undefined) {
    throw new InputError(
      'n',
      `n, the number of games, is missing: give ${games.allowed}, as in: Football 4 2 4 4 4 3 3`,
    );
  }
  return read('n', 'n, the number of games,', text, games);
}

/** Bad numbers are no error: the team plays the default formation. */
function readFormation(input: Input, team: string, first: number): football.Formation {
  const words = input.words.slice(first, first + 3);
  const numbers = words.map((word) =>
    /^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/.test(word) ? Number(word) + 0 : NaN,
  );
  const fault = football.formationFault(numbers);
  if (!fault) return [numbers[0], numbers[1], numbers[2]];
  const given = words.length > 0 ? ` in ${quote(words.join(' '))}` : '';
  input.notify(team, `${team} plays ${DEFAULTS.formation.join('-')}, because${given} ${fault}.`);
  return DEFAULTS.formation;
}

function readSides(input: Input, first: number): Sides {
  return {
    formations: [readFormation(input, 'team1', first), readFormation(input, 'team2', first + 3)],
    ratings: [flag(input, 'ratings1', range) ?? null, flag(input, 'ratings2', range) ?? null],
  };
}

export function readFootballPlay(input: Input): FootballPlay {
  const commentary = input.flags.commentary !== undefined;
  return {
    ...head('football', 'play'),
    games: readGames(input),
    ...readSides(input, 1),
    commentary,
    ...readDrawn(input),
  };
}

export function readFootballSimulate(input: Input): FootballSimulate {
  const sameSquads = input.flags['same-squads'] !== undefined;
  return {
    ...head('football', 'simulate'),
    games: readGames(input),
    ...readSides(input, 1),
    sameSquads,
    squadRng: sameSquads ? readRng(input) : null,
    ...readTrialsDrawn(input),
  };
}

export function readFootballSolve(input: Input): FootballSolve {
  return { ...head('football', 'solve'), ...readSides(input, 0), ...readDrawn(input) };
}

export function readFootballFormations(input: Input): FootballFormations {
  const against =
    input.words.length === 0 ? DEFAULTS.formation : readFormation(input, 'the opponent', 0);
  return { ...head('football', 'formations'), against };
}

export function playFootball(request: FootballPlay): FootballPlayed {
  return { ...request, ...football.playTournament(createRng(request.seed, request.rng), request) };
}

export function solveFootball(request: FootballSolve): FootballSolved {
  const teams = football.drawTeams(createRng(request.seed, request.rng), request);
  return { ...request, ...football.solve(teams[0].players, teams[1].players), teams };
}

export function rankFormations(request: FootballFormations): FormationsRanked {
  return { ...request, formations: football.rankFormations(request.against) };
}
