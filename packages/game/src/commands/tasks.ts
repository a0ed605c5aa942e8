// The work on a game of one's own that calls its code. It runs in a worker, or in a library's caller.
import { InputError, type SeedSettings, type TaskContext } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import { Dice } from '../chance/dice.js';
import type { Policy } from '../explore/policy.js';
import type { Places } from '../rules/faults.js';
import { Referee, type Common } from '../rules/referee.js';
import type { Outcome, Rules } from '../rules/rules.js';
import { AT_RANDOM, HUMAN, isUsed, OPTIMAL, replacing, strategiesIn } from '../rules/strategies.js';
import type { Strategies } from '../rules/strategies.js';
import { Dealer } from '../simulate/dealer.js';
import { playOnce, type Played } from '../simulate/play.js';
import { policyFor, solveRules, type OwnSolved } from './solve.js';

export interface Code {
  readonly rules: Rules;
  readonly places: Places;
}

export interface PlaySettings extends Common, SeedSettings {
  readonly mostSteps: number;
  readonly hint?: boolean;
}

/** What is worked out once, before any game is played. */
export interface Prepared {
  readonly outcomes: readonly Outcome[];
  readonly policy?: Policy;
}

/** Games that are played at random to meet the choosers, where `--strategy` names one that is not listed. */
const TRIAL_GAMES = 200;

export function refereeFor(
  { rules, places }: Code,
  settings: Common,
  strategies?: Strategies,
): Referee {
  return new Referee(
    rules,
    places,
    settings,
    strategies ?? strategiesIn(settings.strategy, AT_RANDOM),
  );
}

function choosersMet(code: Code, settings: PlaySettings, strategies: Strategies): Set<string> {
  const referee = refereeFor(
    code,
    settings,
    replacing(replacing(strategies, HUMAN, AT_RANDOM), OPTIMAL, AT_RANDOM),
  );
  const dealer = new Dealer(referee, new Dice(createRng(0, 'xoshiro')), settings.mostSteps);
  const hasMetAll = (): boolean =>
    [...strategies.named.keys()].every((who) => dealer.choosers.has(who));
  referee.run(() => {
    for (let game = 0; game < TRIAL_GAMES && !hasMetAll(); game++) dealer.playGame(0);
  });
  return dealer.choosers;
}

export function prepare(code: Code, settings: PlaySettings, context: TaskContext): Prepared {
  const referee = refereeFor(code, settings);
  const { strategies } = referee;
  const outcomes = referee.run(() => referee.open());
  const areAllListed = [...strategies.named.keys()].every((who) =>
    outcomes.map(String).includes(who),
  );
  if (!areAllListed) referee.checkNamed(choosersMet(code, settings, strategies), outcomes);
  const withChances = Boolean(settings.hint) && isUsed(strategies, HUMAN);
  if (!isUsed(strategies, OPTIMAL) && !withChances) return { outcomes };

  const policyIfHumanPlays = (strategy: string): Policy =>
    policyFor(
      refereeFor(code, settings, replacing(strategies, HUMAN, strategy)),
      context,
      withChances,
    );
  try {
    return { outcomes, policy: policyIfHumanPlays(OPTIMAL) };
  } catch (error) {
    // A person is taken to play as well as can be, unless that makes three who do.
    const isTooMany = error instanceof InputError && error.problems[0].setting === 'strategy';
    if (!isTooMany || withChances || !isUsed(strategies, HUMAN)) throw error;
    return { outcomes, policy: policyIfHumanPlays(AT_RANDOM) };
  }
}

export interface Replay {
  readonly settings: PlaySettings;
  readonly answers: readonly number[];
  readonly policy?: Policy;
}

export function replay(code: Code, { settings, answers, policy }: Replay): Played {
  const referee = refereeFor(code, settings);
  referee.run(() => referee.open());
  return playOnce(referee, settings, answers, policy);
}

export function solve(code: Code, settings: Common, context: TaskContext): OwnSolved {
  return solveRules(
    refereeFor(code, settings, strategiesIn(settings.strategy, OPTIMAL)),
    context,
    settings.start !== undefined,
  );
}
