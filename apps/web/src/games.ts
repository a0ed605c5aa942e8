import { footballPlay } from './football/play.js';
import { footballSimulate } from './football/simulate.js';
import { footballSolve } from './football/solve.js';
import { fortunePlay } from './fortune/play.js';
import { fortuneSimulate } from './fortune/simulate.js';
import { fortuneSolve } from './fortune/solve.js';
import { lovePlay } from './love/play.js';
import { loveSimulate } from './love/simulate.js';
import { loveSolve } from './love/solve.js';
import type { View } from './view.js';

export const VERBS = ['play', 'simulate', 'solve'] as const;

interface Game {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly views: Record<(typeof VERBS)[number], View>;
}

export const GAMES: readonly Game[] = [
  {
    name: 'fortune',
    title: 'House of Fortune',
    about:
      'Two dice say whether you put a coin on the board or take some off. The last player with coins wins.',
    views: { play: fortunePlay, simulate: fortuneSimulate, solve: fortuneSolve },
  },
  {
    name: 'love',
    title: 'Love Triangle',
    about:
      'You and a Rival each guess where the Love Interest will be. The lower total distance wins.',
    views: { play: lovePlay, simulate: loveSimulate, solve: loveSolve },
  },
  {
    name: 'football',
    title: 'Football',
    about: 'Two teams meet again and again. Skill, health, formation and luck decide each minute.',
    views: { play: footballPlay, simulate: footballSimulate, solve: footballSolve },
  },
];
