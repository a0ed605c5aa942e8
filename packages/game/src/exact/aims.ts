// What the optimal choosers play for.
import { quote } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import { TooWide } from '../chance/draw.js';
import { Comparison } from '../explore/comparison.js';
import { Encoder, TooLarge } from '../explore/encode.js';
import { Explorer } from '../explore/explore.js';
import { Fault, shown } from '../rules/faults.js';
import { Referee } from '../rules/referee.js';
import type { Outcome } from '../rules/rules.js';
import { OPTIMAL } from '../rules/strategies.js';
import { Analysis, type Limits } from '../solve/analysis.js';
import { firstOptions, LUCK, type Stakes } from '../solve/graph.js';

/** How far a game is looked into from its own start: steps of sampled games, and runs of exploring. */
const SURVEYED = { steps: 2000, work: 20_000, negligible: 1e-16 };
/** Options whose values differ by more than this lead to different results. */
const DIFFERENT = 1e-9;

/** What is known of a game besides the graph at hand. */
export interface Survey {
  readonly optimal: readonly string[];
  readonly outcomes: readonly Outcome[];
  readonly scorers: readonly string[];
}

/** From a late position a chooser may never come up, and must count all the same. */
export function surveyOf(referee: Referee, listed: readonly Outcome[]): Survey {
  if (referee.settings.start === undefined) return { optimal: [], outcomes: listed, scorers: [] };
  const { rules, places, settings, strategies } = referee;
  const whole = new Referee(rules, places, { ...settings, start: undefined }, strategies);
  const explorer = new Explorer(whole, new Encoder(), SURVEYED.negligible, false);
  const sampled = whole.run(() => {
    const { outcomes } = new Comparison(whole, explorer.encoder).run(SURVEYED.steps);
    try {
      explorer.begin();
      explorer.advance(SURVEYED.work);
    } catch (error) {
      if (!(error instanceof TooWide || error instanceof TooLarge)) throw error;
    }
    return outcomes;
  });
  for (const [name, who] of whole.choosers) referee.choosers.set(name, who);
  return {
    optimal: [...whole.choosers.keys()].filter((who) => whole.strategyOf(who) === OPTIMAL),
    outcomes: [...listed, ...sampled, ...explorer.outcomes.filter((one) => one !== null)],
    scorers: whole.scorers.map(String),
  };
}

/** By end. */
export function payoffsTo({ referee, outcomes }: Explorer, who: string): Float64Array {
  return referee.run(() =>
    Float64Array.from(outcomes, (outcome) =>
      outcome === null ? 0 : referee.payoffOf(outcome, who),
    ),
  );
}

/** By label. */
export function pointsTo({ referee, graph, path }: Explorer, who: string): Float64Array {
  const scorer = referee.scorers.map(String).indexOf(who);
  const points = new Float64Array(graph.labels);
  return points.map((_, label) => path.scores.all[graph.scores[label]][scorer] ?? 0);
}

export function largestIn(values: Float64Array): number {
  return values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
}

/** What `who` plays for: their payoff and score, less those of the other optimal chooser. */
export function stakesOf(explorer: Explorer, who: string): Stakes {
  const { names } = explorer.choosers;
  const other = names.includes(who) ? names.find((name) => name !== who) : undefined;
  const lead = (worthTo: typeof payoffsTo): Float64Array => {
    const theirs = other === undefined ? undefined : worthTo(explorer, other);
    return worthTo(explorer, who).map((own, i) => own - (theirs?.[i] ?? 0));
  };
  const payoffs = lead(payoffsTo);
  const rewards = lead(pointsTo);
  const mostPaid = explorer.referee.rules.payoff ? largestIn(payoffs) : 1;
  return { payoffs, rewards, cutWorth: mostPaid + largestIn(rewards) * explorer.depth };
}

/** Whether no score and no outcome that is known is worth anything to the optimal choosers. */
export function areAimless(explorer: Explorer, survey: Survey): boolean {
  const { referee, choosers } = explorer;
  const [first, second] = choosers.names;
  if (first === undefined) return false;
  const scorers = [...survey.scorers, ...referee.scorers.map(String)];
  if (scorers.includes(first) || scorers.includes(second)) return false;
  const leadOf = (outcome: Outcome): number =>
    referee.payoffOf(outcome, first) -
    (second === undefined ? 0 : referee.payoffOf(outcome, second));
  const outcomes = [...survey.outcomes, ...explorer.outcomes];
  return referee.run(() => outcomes.every((outcome) => outcome === null || leadOf(outcome) === 0));
}

/** Gives every outcome and score some worth at random, and looks for two options of different value. */
export function doChoicesMatter({ graph, outcomes, path }: Explorer, limits: Limits): boolean {
  const rng = createRng(0, 'xoshiro');
  const scorers = path.scores.all.map((points) => points.length).reduce((a, b) => Math.max(a, b));
  const worths = Array.from({ length: scorers }, () => 1 + rng.float());
  const rewardOf = (label: number): number =>
    path.scores.all[graph.scores[label]].reduce((sum, points, i) => sum + points * worths[i], 0);
  const values = new Analysis(graph, outcomes.length, undefined, limits).valuesOf(
    {
      payoffs: Float64Array.from(outcomes, () => 1 + rng.float()),
      rewards: new Float64Array(graph.labels).map((_, label) => rewardOf(label)),
      cutWorth: 0,
    },
    firstOptions(graph),
  );
  for (let node = 0; node < graph.nodes; node++) {
    for (
      let edge = graph.from[node];
      graph.decider[node] !== LUCK && edge < graph.to[node];
      edge++
    ) {
      const value = values.of[node];
      if (Math.abs(values.after(edge) - value) > DIFFERENT * Math.max(1, Math.abs(value)))
        return true;
    }
  }
  return false;
}

export function aimlessFault({ referee, choosers, outcomes }: Explorer): Fault {
  const [first, second] = choosers.names;
  const who =
    second === undefined ? `${quote(first)} has` : `${quote(first)} and ${quote(second)} have`;
  const opening = `${who} nothing to play for`;
  if (referee.rules.payoff) {
    const why =
      second === undefined
        ? `payoff gives them 0 for every outcome`
        : "each plays for their own payoff less the other's, and payoff gives both the same. Let it depend on its second argument, who";
    return new Fault(`${opening}: ${why}.`, 'payoff');
  }
  const met = outcomes.filter((outcome) => outcome !== null);
  const worth = met.every((outcome) => typeof outcome === 'number')
    ? 'outcome'
    : `(outcome === ${shown(met[0])} ? 1 : 0)`;
  const line =
    second === undefined
      ? `payoff: (outcome) => ${worth},`
      : `payoff: (outcome, who) => (who === ${shown(referee.choosers.get(first))} ? ${worth} : 0),`;
  const fewest =
    worth === 'outcome'
      ? ` For the lowest, return -outcome. For the fewest turns, leave their count out of the state, and call score(${shown(first)}, -1) in each.`
      : '';
  return new Fault(
    `${opening}, since no outcome has that name and nothing is scored for it. Add a line to the game that says what each end is worth, such as \`${line}\`.${fewest}`,
    'outcome',
  );
}
