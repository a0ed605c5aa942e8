// The known mistakes, each modelled as the variant of the game that a program with it plays.
import { settle, take, TOTALS, waysToRoll, withEffects } from '@oddsmith/fortune-core/internal';
import type { Effect, Rules, Settle } from '@oddsmith/fortune-core/internal';
import { listed } from '@oddsmith/kit';
import type { Evidence } from '../../evidence.js';
import { mistakeText } from '../../report.js';
import type { Id } from '../requirements.js';

export interface Variant {
  /** Completes "one mistake: ...". Absent for the correct rules. */
  readonly mistake?: string;
  readonly rules: Rules;
  /** The player after an eliminated player loses a turn. `always` includes the end of a round. */
  readonly skips?: 'within the round' | 'always';
  /** A player with no coins stays in: until unable to pay, until in debt, or for ever. */
  readonly staysWithNone?: 'until unpaid' | 'until in debt' | 'for good';
  /** The round continues after the win. With `winner can fall`, the winner may still go out. */
  readonly finishesRound?: 'winner stands' | 'winner can fall';
  /** A sweep leaves one field's coin where it is. */
  readonly missesField?: boolean;
  readonly keepsBoard?: boolean;
  readonly hasEqualCoins?: boolean;
  /** The chance of each total, indexed from 0, if the dice are wrong. */
  readonly dice?: readonly number[];
}

const byTotal = (chanceOf: (total: number) => number): number[] =>
  Array.from({ length: 13 }, (_, total) => chanceOf(total));

export const FAIR_DICE = byTotal((total) => Math.max(0, waysToRoll(total)) / 36);

export const WRONG_DICE: readonly Pick<Variant, 'mistake' | 'dice'>[] = [
  {
    mistake: 'the total is one draw from 2 to 12, and not two dice',
    dice: byTotal((total) => Number(total >= 2) / 11),
  },
  { mistake: 'a die shows 0 to 5', dice: byTotal((total) => FAIR_DICE[total + 2] ?? 0) },
  {
    mistake: 'a die shows 1 to 5',
    dice: byTotal((total) => Math.max(0, 5 - Math.abs(total - 6)) / 25),
  },
];

function forTotals<T>(totals: readonly number[], value: T): Record<number, T> {
  return Object.fromEntries(totals.map((total) => [total, value]));
}

/** `rules`, but with these totals leaving `field` alone. */
function sparing(rules: Rules, totals: readonly number[], field: number): Rules {
  const spare: Settle = (board, total) => {
    const spared = take(board, [field]);
    const gain = settle(rules, board, total);
    board[field] = spared;
    return gain;
  };
  return { ...rules, does: { ...rules.does, ...forTotals(totals, spare) } };
}

function effectMistakes(rules: Rules): Variant[] {
  const having = (effect: Effect): number[] =>
    TOTALS.filter((total) => rules.effects[total] === effect);
  const changed = (totals: readonly number[], effect: Effect): Rules => ({
    ...rules,
    ...withEffects({ ...rules.effects, ...forTotals(totals, effect) }),
  });
  const [sweeps, kings] = [having('sweep'), having('king')];
  const pile = `field ${rules.piles.join(' and ')}`;
  const clearing = [[...sweeps, ...kings], ...[...sweeps, ...kings].map((total) => [total])];
  return [
    ...(rules.piles.length > 0 ? sweeps : []).map((total) => ({
      mistake: `a ${total} also takes ${pile}`,
      rules: changed([total], 'king'),
    })),
    ...(rules.piles.length > 0 ? kings : []).map((total) => ({
      mistake: `a ${total} leaves ${pile}`,
      rules: changed([total], 'sweep'),
    })),
    ...[...rules.piles, ...having('nothing')].flatMap((total) => {
      const plain = { mistake: `${total} acts as a plain field`, rules: changed([total], 'room') };
      return [
        ...(rules.piles.includes(total)
          ? [{ ...plain, rules: sparing(plain.rules, sweeps, total) }]
          : []),
        plain,
      ];
    }),
    ...clearing.flatMap((totals) =>
      rules.rooms.map((field) => ({
        mistake: `${totals.length > 1 ? 'a sweep of the board' : `the sweep of a ${totals[0]}`} misses field ${field}`,
        rules: sparing(rules, totals, field),
        missesField: true,
      })),
    ),
  ];
}

const known = new Map<string, Variant[]>();

/** The correct rules, then every mistake. Of two similar mistakes, the likelier comes first. */
export function variantsOf(rules: Rules): Variant[] {
  const skipped = 'the player after an eliminated one is skipped';
  const staying = 'a player goes on with no coins';
  const finished = 'the round is finished after the win';
  const key = JSON.stringify(rules);
  const variants = known.get(key) ?? [
    { rules },
    ...effectMistakes(rules),
    ...(['within the round', 'always'] as const).map((skips) => ({
      rules,
      mistake: skipped,
      skips,
    })),
    ...(['until unpaid', 'until in debt', 'for good'] as const).map((staysWithNone) => ({
      rules,
      mistake: staying,
      staysWithNone,
    })),
    ...(['winner stands', 'winner can fall'] as const).map((finishesRound) => ({
      rules,
      mistake: finished,
      finishesRound,
    })),
    { rules, mistake: 'the board is not cleared between games', keepsBoard: true },
    { rules, mistake: 'part 2 starts with equal coins', hasEqualCoins: true },
    ...WRONG_DICE.map((wrong) => ({ rules, ...wrong })),
  ];
  known.set(key, variants);
  return variants;
}

/** The requirement that a mistake breaks, whichever part of the output shows it. */
function requirementOf(variant: Variant): Id {
  if (variant.dice) return 'fair-dice';
  if (variant.skips) return 'turn-order';
  if (variant.staysWithNone) return 'eliminations';
  if (variant.finishesRound) return 'rounds';
  return variant.keepsBoard || variant.hasEqualCoins ? 'counts' : 'moves';
}

/** Describes the mistakes that fit a finding, and records them against their requirements. */
export function named(fitting: readonly Variant[], evidence: Evidence<Id>): string | undefined {
  const mistakes = [...new Set(fitting.flatMap(({ mistake }) => mistake ?? []))];
  const ids = new Set(fitting.map(requirementOf));
  for (const id of ids) evidence.blame(id, ids.size === 1);
  if (mistakes.length < 2) return mistakes[0] && mistakeText(mistakes[0]);
  return `The counts would fit any of these mistakes: ${listed(mistakes, 'or')}.`;
}
