// The optimal choosers of a game, and the sides that they take.
import { listed, mention, quote, refuseSetting, say } from '@oddsmith/kit';
import { FIRST, SECOND, type Side } from '../solve/graph.js';
import type { Path } from './path.js';

export class Choosers {
  /** In the order in which they were met. */
  readonly names: string[] = [];
  /** Set once both are seen to choose in one step. */
  warning: string | undefined;

  sideOf(chooser: string): Side {
    const { names } = this;
    if (chooser === names[0]) return FIRST;
    if (!names.includes(chooser)) names.push(chooser);
    if (names.length <= 2) return names.length === 1 ? FIRST : SECOND;
    const example = mention('strategy', `${names[0]}=optimal,random`);
    const text = say`${mention('strategy')} makes ${listed(names, 'and')} all optimal, and three optimal choosers have no single answer. Fix the others' strategies, as in ${example}.`;
    throw refuseSetting('strategy', text);
  }

  /** Looks for a choice by the other side before the one at `depth`. */
  noteOrder({ forks }: Path, depth: number): void {
    const { chooser = '', count } = forks[depth];
    for (let i = 0; i < depth && count > 1 && !this.warning; i++) {
      const earlier = forks[i].chooser;
      if (earlier === undefined || earlier === chooser || forks[i].count === 1) continue;
      this.warning = `${quote(earlier)} and ${quote(chooser)} choose in one step, and ${quote(chooser)} sees what ${quote(earlier)} has chosen. Choices that are secret, or made at the same time, cannot be solved.`;
    }
  }
}
