import { seedSettings, printable, solvedFigures, solveVerb } from '@oddsmith/kit';
import type { Figure, SeedSettings, Verb } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import type { Pair } from '../settings.js';
import { OUTCOMES, solve, type Solution } from '../solve/solve.js';
import { canScore } from '../squad.js';
import { drawTeams, type Team } from '../team.js';
import { renderScores } from './scores.js';
import { SIDES, sidesOf, WORDING, type SideSettings } from './settings.js';
import type { TeamSource } from './team-source.js';

export type GameSolved = Solution & { readonly teams: Pair<Team> };

function isImpossible({ teams }: GameSolved, outcome: number): boolean {
  const name = OUTCOMES[outcome];
  return name !== 'draw' && !canScore(teams[name === 'team1' ? 0 : 1].players);
}

export function gameFigures(solved: GameSolved): Figure[] {
  return solvedFigures(solved, { ...WORDING, isImpossible });
}

export function solveCommand(source: TeamSource): Verb {
  return solveVerb<SideSettings & SeedSettings, GameSolved>({
    about: "the exact odds of day 1's game between a seed's squads",
    example: '2 4 4 4 3 3 --seed 8',
    settings: { ...SIDES, ...source.settings, ...seedSettings() },
    ...WORDING,
    async run(settings, work) {
      const teams =
        (await source.load(settings, work)) ??
        drawTeams(createRng(settings.seed, settings.rng), sidesOf(settings));
      return { ...solve(teams[0].players, teams[1].players), teams };
    },
    isImpossible,
    details({ teams, expectedGoals, scorelines }) {
      const expected = teams.map(
        ({ name }, team) =>
          `${printable(name)} (team${team + 1}) ${expectedGoals[team].toFixed(2)}`,
      );
      return [`Expected goals: ${expected.join(', ')}`, '', ...renderScores(scorelines)];
    },
  });
}
