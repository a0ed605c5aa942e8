// Love Triangle as a game for the terminal and the page.
import { simulateVerb, solveVerb, type Game, type Wording } from '@oddsmith/game/kit';
import type { MatchResults } from '../play.js';
import { createSimulation } from '../simulate/simulate.js';
import { OUTCOMES } from '../solve/solve.js';
import { check, judgeAll } from './check/verb.js';
import { playVerb } from './play.js';
import { citySettings } from './settings.js';
import { optimalPolicy, solveCity, solveInWorker, TASKS } from './tasks.js';

export { hintFor } from '../hint.js';
export type { PlaySettings } from './play.js';
export type { CitySettings } from './settings.js';
export { mapCity, optimalPolicy, solveInWorker, type CitySolved } from './tasks.js';

const WORDING: Wording = { means: { playerScore: "Player's score", rivalScore: "Rival's score" } };

export const love: Game = {
  name: 'love',
  order: 2,
  title: 'Love Triangle',
  about:
    'You and a Rival each guess where the Love Interest will be. The lower total distance wins.',
  rules: [
    'The city is a square grid of points. In each turn you pick one: x is its column and y its row, both counted from 0.',
    'The Rival and the Love Interest pick theirs at random, with every point as likely as any other. Neither looks at what you do.',
    'You and the Rival each add your distance from the Love Interest to your score. Distance is a straight line, as the crow flies.',
    'After the last turn the lower score wins. Equal scores are a tie, and a tie is no win.',
    'The board shows you as P, the Rival as R and the Love Interest as L. On a shared point L hides P, and P hides R.',
  ],
  tasks: { ...TASKS, judgeAll },
  verbs: {
    play: playVerb,
    simulate: simulateVerb({
      about: 'count wins, ties and losses for a strategy',
      example: '--strategy random --trials 1e6',
      settings: citySettings('centre'),
      ...WORDING,
      // The optimal Player is solved here once, and not by every worker.
      prepare: (settings, work) =>
        settings.strategy === 'optimal' ? optimalPolicy(settings, work) : undefined,
      create: (settings, policy) => createSimulation({ ...settings, policy }),
      draws: ({ size, turns, strategy }) => ({
        count: turns * (strategy === 'random' ? 6 : 4),
        range: size,
      }),
    }),
    solve: solveVerb({
      about: 'the chances of a strategy, and the best opening',
      example: '--size 3',
      settings: citySettings('optimal'),
      ...WORDING,
      run: (settings, work) => solveInWorker(solveCity, settings, work),
      details: ({ opening }) => (opening ? [`Opening point: ${opening.join(' ')}`] : []),
    }),
    check,
  },
  sample: {
    texts: { size: '3', turns: '2', strategy: 'centre' },
    typed: '1 1  1 1  n',
    outcomeOf: ({ games }: MatchResults) =>
      OUTCOMES[['player', 'tie', 'rival'].indexOf(games[0].winner)],
  },
};
