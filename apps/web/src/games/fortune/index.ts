import { whole } from '@oddsmith/kit';
import type { Views } from '../../view.js';
import { CHECK } from '../default/index.js';
import { Effects } from './effects.js';
import { FortunePlay } from './play.js';
import { RollsFirst, Seats, unseated } from './seats.js';
import { FortuneSimulate } from './simulate.js';
import { FortuneSolve } from './solve.js';

/** The page plays the whole game at once, and must not be kept waiting by it. */
const MOST_ROUNDS = 1000;
const OUT = {
  label: 'A player is out',
  choiceNames: { 'last-coin': 'on losing the last coin', 'cannot-pay': 'on failing to pay' },
  hint: 'the rule that ends a player’s game',
};
const TABLE = {
  coins: { Control: Seats, dependents: unseated, hint: 'what each player starts with' },
  'house-rules': { Control: Effects, hint: 'give any total another effect' },
  board: { hint: 'a field for each coin, such as 3,7,7' },
  next: { Control: RollsFirst, hint: 'the others follow in turn' },
  out: OUT,
  places: false,
} as const;

export const VIEWS: Views = {
  play: {
    fields: {
      ...TABLE,
      rounds: { initial: '500', kind: whole(1, MOST_ROUNDS), hint: 'the game stops after so many' },
    },
    fixed: { games: '0' },
    progress: 'move',
    Result: FortunePlay,
  },
  simulate: { fields: TABLE, Result: FortuneSimulate },
  solve: {
    fields: { ...TABLE, trials: { initial: '2,000' } },
    alsoVerbs: ['simulate'],
    Result: FortuneSolve,
  },
  check: { ...CHECK, fields: { ...CHECK.fields, next: TABLE.next, out: OUT } },
};
