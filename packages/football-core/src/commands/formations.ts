import { columns, defineVerb } from '@oddsmith/kit';
import { chanceText, percent } from '@oddsmith/rng/figures';
import type { Formation } from '../settings.js';
import { rankFormations, type RankedFormation } from '../solve/solve.js';
import { DECIMALS } from '../text.js';
import { formationSetting } from './settings.js';

export interface Ranked {
  readonly formations: RankedFormation[];
}

export const formationsCommand = defineVerb<{ against: Formation }, Ranked>({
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
