// The two-team tournament as a game for the terminal and the page.
import { columns, defineVerb, digestOf, generatorKind, luck, onOrOff } from '@oddsmith/game/kit';
import { printable, simulateVerb, solvedFigures, solveVerb } from '@oddsmith/game/kit';
import type { Declared, Figure, Game, Luck, Simulated, Wording } from '@oddsmith/game/kit';
import { createRng, type RngName } from '@oddsmith/rng';
import { chanceText, percent } from '@oddsmith/rng/figures';
import { playTournament, type Tournament } from '../play.js';
import { MINUTES } from '../rules.js';
import { both, type Formation, type Pair } from '../settings.js';
import { createSimulation, type Simulated as Scores } from '../simulate/simulate.js';
import { OUTCOMES, rankFormations, solve } from '../solve/solve.js';
import type { RankedFormation, Solution } from '../solve/solve.js';
import { canScore } from '../squad.js';
import { drawTeams, type Team } from '../team.js';
import { DECIMALS, renderTournament } from '../text.js';
import { ownTeams } from './own-clubs.js';
import { renderScores } from './scores.js';
import { formationSetting, GAMES, SIDES, sidesOf, type SideSettings } from './settings.js';

interface TournamentSettings extends SideSettings {
  readonly games: number;
}

interface SquadSettings {
  readonly sameSquads: boolean;
  /** The generator that drew the squads, if they are the same in every trial. */
  readonly squadRng: RngName | null;
}

export type GameSolved = Solution & { readonly teams: Pair<Team> };
export type TournamentsSimulated = Simulated<
  Scores,
  { clubs: Pair<string>; digest?: string } | undefined
>;
export interface Ranked {
  readonly formations: RankedFormation[];
}

const WORDING: Wording = {
  means: { firstHalfGoals: 'first-half goals', shotsOnTarget: 'on target' },
  mostDecimals: DECIMALS,
};

const SQUADS: Declared<SquadSettings> = {
  sameSquads: {
    kind: onOrOff,
    default: false,
    about: 'start every trial from the squads that play and solve draw',
    label: 'The same squads every time',
    alwaysShown: true,
    phrase: (same) => `${same ? 'same' : 'fresh'} squads`,
    settle: (same, { settings }) => same || Boolean((settings as Partial<SideSettings>).squads),
  },
  squadRng: {
    kind: { ...generatorKind, choices: undefined },
    default: null,
    about:
      'the generator that draws the same squads (default: --rng if given, or else that of play)',
    isLuck: true,
    terminalOnly: true,
    settle(name, { settings, typed, notice, refuse }) {
      const { sameSquads, squads, seed, rng } = settings as SquadSettings & SideSettings & Luck;
      if (name && !sameSquads) notice('has no effect without --same-squads.');
      if (!sameSquads || squads) return null;
      const isRngGiven = typed('rng' as keyof SquadSettings) !== undefined;
      const used = name ?? (isRngGiven ? rng : 'seedrandom');
      try {
        // Whether the seed suits --rng itself is the seed's own check.
        if (name) createRng(seed, name);
      } catch (error) {
        refuse(`cannot use this seed: ${(error as Error).message}`);
      }
      return used;
    },
  },
};

const play = defineVerb<TournamentSettings & Luck & { commentary: boolean }, Tournament>({
  about: 'report a tournament of n games',
  example: '4 2 4 4 4 3 3 --seed 8',
  settings: {
    games: GAMES,
    ...SIDES,
    commentary: {
      kind: onOrOff,
      default: false,
      about: 'tell every shot; changes no result',
      terminalOnly: true,
    },
    ...luck(),
  },
  async run(settings, work) {
    const teams = await ownTeams(settings, work);
    return playTournament(createRng(settings.seed, settings.rng), sidesOf(settings), teams);
  },
  text: (tournament, settings) => ['', ...renderTournament(tournament, settings).map(printable)],
  table({ teams, days }) {
    const games = days.flatMap(({ day, game }) => (game ? [{ day, ...game }] : []));
    const names = teams.map((team) => team.name);
    return {
      columns: ['game', 'day', 'team1', 'team2', 'goals1', 'goals2', 'shots1', 'shots2'],
      rows: games.map(({ day, goals, shots }, i) => [i + 1, day, ...names, ...goals, ...shots]),
    };
  },
});

const simulate = simulateVerb<
  TournamentSettings & SquadSettings,
  Scores,
  Pair<Team> | undefined,
  TournamentsSimulated['basis']
>({
  about: 'count who wins many tournaments of n games',
  example: '1 3 4 3 3 4 3 --trials 1e5',
  settings: { games: GAMES, ...SIDES, ...SQUADS } as Declared<TournamentSettings & SquadSettings>,
  ...WORDING,
  noun: 'tournament',
  defaultTrials: 10_000,
  // Model 1 drew its squads in another order.
  olderModels: [1],
  prepare: (settings, work) =>
    settings.squadRng
      ? drawTeams(createRng(settings.seed, settings.squadRng), sidesOf(settings))
      : ownTeams(settings, work),
  basis: ({ squads }, teams) =>
    teams && {
      clubs: both((team) => teams[team].name),
      ...(squads && { digest: digestOf(teams) }),
    },
  create: (settings, teams) =>
    createSimulation({ ...sidesOf(settings), seed: settings.seed, rng: settings.rng, teams }),
  draws: ({ games }) => ({ count: games * MINUTES }),
  details({ basis, scorelines }) {
    const games = scorelines.reduce((sum, { count }) => sum + count, 0);
    const shares = scorelines.map(({ goals, count }) => ({ goals, probability: count / games }));
    const clubs = basis?.clubs.map((name, team) => `${printable(name)} (team${team + 1})`);
    return [...(clubs ? [`Clubs: ${clubs.join(', ')}`] : []), '', ...renderScores(shares)];
  },
});

function isImpossible({ teams }: GameSolved, outcome: number): boolean {
  const name = OUTCOMES[outcome];
  return name !== 'draw' && !canScore(teams[name === 'team1' ? 0 : 1].players);
}

export function gameFigures(solved: GameSolved): Figure[] {
  return solvedFigures(solved, { ...WORDING, isImpossible });
}

const solveGame = solveVerb<SideSettings & Luck, GameSolved>({
  about: "the exact odds of day 1's game between a seed's squads",
  example: '2 4 4 4 3 3 --seed 8',
  settings: { ...SIDES, ...luck() },
  ...WORDING,
  async run(settings, work) {
    const teams =
      (await ownTeams(settings, work)) ??
      drawTeams(createRng(settings.seed, settings.rng), sidesOf(settings));
    return { ...solve(teams[0].players, teams[1].players), teams };
  },
  isImpossible,
  details({ teams, expectedGoals, scorelines }) {
    const expected = teams.map(
      ({ name }, team) => `${printable(name)} (team${team + 1}) ${expectedGoals[team].toFixed(2)}`,
    );
    return [`Expected goals: ${expected.join(', ')}`, '', ...renderScores(scorelines)];
  },
});

const formations = defineVerb<{ against: Formation }, Ranked>({
  about: 'rank all 66 formations of equal players against one',
  example: '2 4 4',
  settings: {
    against: {
      ...formationSetting('[a m d]', 'the opponent'),
      name: 'opponent',
      phrase: (formation) => `every formation of equal players against ${formation.join('-')}`,
    },
  },
  run: ({ against }) => ({ formations: rankFormations(against) }),
  text({ formations }) {
    const rows = formations.map(({ formation, win, draw, loss }, rank) => [
      String(rank + 1).padStart(2),
      formation.join('-'),
      ...[win, draw, loss].map((chance) => chanceText(chance, DECIMALS)),
      percent(win - loss, DECIMALS),
    ]);
    return [
      'Attackers, midfielders, defenders; best first',
      '',
      ...columns([[' #', 'Formation', 'Win', 'Draw', 'Loss', 'Win - loss'], ...rows]),
    ];
  },
  table: ({ formations }) => ({
    columns: ['attackers', 'midfielders', 'defenders', 'win', 'draw', 'loss'],
    rows: formations.map(({ formation, win, draw, loss }) => [...formation, win, draw, loss]),
  }),
});

export const football: Game = {
  name: 'football',
  order: 3,
  title: 'Football',
  about: 'Two teams meet again and again. Skill, health, formation and luck decide each minute.',
  rules: [
    'Two teams play a number of games against each other. Whoever wins more of them wins the tournament.',
    'A team is a goalkeeper and ten others. Its formation counts attackers, midfielders and defenders, in that order: 2-4-4 has two attackers.',
    'Every skill is from 1 to 100. Attackers attack, defenders defend, midfielders do some of both, and the goalkeeper saves. A side with neither attackers nor midfielders cannot score.',
    'In each of the 90 minutes one side has the ball and may shoot. Skill, health and formation set the chances, which are fitted to real leagues. There is no home side.',
    'A game costs every player health, and a tired player is weaker. Now and then a game teaches a skill point.',
    "Games are 2 to 5 days apart. On each rest day the physio restores health and the coach may raise one player's skill. The accountant pays all 14 salaries every day.",
  ],
  verbs: { play, simulate, solve: solveGame, formations },
  sample: {
    // With one rating each, every seed draws the same strengths.
    texts: { n: '1', ratings1: '70-70', ratings2: '60-60' },
    outcomeOf: ({ summary: { wins } }: Tournament) => OUTCOMES[1 - Math.sign(wins[0] - wins[1])],
  },
};
