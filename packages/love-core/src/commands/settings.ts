import { oneOf, whole, type Declared, type Setting, type Wording } from '@oddsmith/kit';
import { DEFAULTS, LIMITS, STRATEGIES, type Settings, type Strategy } from '../settings.js';

export type CitySettings = Required<Settings>;

export const WORDING: Wording = {
  means: { playerScore: "Player's score", rivalScore: "Rival's score" },
};

export const SIZE: Setting<number> = {
  kind: whole(1, LIMITS.size),
  about: 'the city is N by N',
  label: 'Size of the city',
};

export const TURNS: Setting<number> = {
  kind: whole(1, LIMITS.turns),
  default: DEFAULTS.turns,
  about: 'turns in a game',
};

export function citySettings(strategy: Strategy): Declared<CitySettings> {
  return {
    size: { ...SIZE, default: DEFAULTS.size, alwaysShown: true },
    turns: { ...TURNS, alwaysShown: true },
    strategy: {
      kind: oneOf(STRATEGIES, new Map([['center', 'centre']])),
      default: strategy,
      about: 'how the Player picks',
      alwaysShown: true,
      phrase: (name) => `${name} strategy`,
    },
  };
}
