import { InputError, quote } from '@oddsmith/commands';
import type { Params } from '../address.js';
import { flagsOf, generator, type Field, type Flags } from '../view.js';

export const GENERATOR = generator('seedrandom');

export const TEAMS: readonly Field[] = [
  { name: 'team1', label: 'Team 1', initial: '3-4-3', hint: 'attack first' },
  { name: 'team2', label: 'Team 2', initial: '3-4-3', hint: 'attack first' },
  { name: 'ratings1', label: 'Ratings 1', initial: '', hint: 'such as 80-89' },
  { name: 'ratings2', label: 'Ratings 2', initial: '', hint: 'blank: any level' },
];

export function games(initial: string): Field {
  return { name: 'n', label: 'Games', initial };
}

export function formationWords(params: Params, team: 'team1' | 'team2'): string[] {
  const words = params[team].trim().split(/\s*[-–,]\s*|\s+/);
  if (words.length === 3) return words;
  throw new InputError(
    team,
    `Give attackers, midfielders and defenders, such as 3-4-3, not ${quote(params[team])}.`,
  );
}

export function teamWords(params: Params): string[] {
  return [...formationWords(params, 'team1'), ...formationWords(params, 'team2')];
}

export function tournamentWords(params: Params): string[] {
  return [params.n, ...teamWords(params)];
}

export function teamFlags(params: Params): Flags {
  const ratings = ['ratings1', 'ratings2'].filter((name) => params[name].trim() !== '');
  return flagsOf(params, ...ratings, 'seed', 'rng');
}
