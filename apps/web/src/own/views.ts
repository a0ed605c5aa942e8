import { settingsIn, type Game } from '@oddsmith/kit';
import type { Views } from '../view.js';
import { OwnSimulate, OwnSolve } from './results.js';
import { OWN_TABS } from './tab.js';

const COMMON = {
  strategy: {
    hint: 'how all choose; or each, as in first=optimal, second=random',
  },
  start: { hint: 'a whole state to begin from, such as {"total": 7, "bank": 0} in the starter' },
  'most-steps': {},
};

function hasSetting(game: Game | undefined, name: string): boolean {
  return settingsIn(game?.ownSettings ?? {}).some((one) => one.name === name);
}

/** Where the address has what a human has typed. */
export function answersParam(game: Game | undefined): string {
  return hasSetting(game, 'typed') ? '_typed' : 'typed';
}

export function viewsOfOwn(game: Game): Views {
  return {
    play: {
      ...OWN_TABS.play,
      progress: answersParam(game),
      fields: {
        ...COMMON,
        strategy: { hint: 'human lets you choose; or for one side, first=human' },
        hint: { midGame: true },
      },
    },
    simulate: {
      ...OWN_TABS.simulate,
      fields: { ...COMMON, trials: { initial: '100,000' } },
      fixed: { lengths: 'yes' },
      Result: OwnSimulate,
    },
    solve: {
      ...OWN_TABS.solve,
      fields: {
        ...COMMON,
        ...(!hasSetting(game, 'policy') && {
          policy: { label: 'Show best play', hint: 'the best option at each choice' },
        }),
      },
      Result: OwnSolve,
    },
  };
}
