// Finds a loop that never ends. The terminal watches a game from another thread, but a page's
// threads share no memory, so here each loop reports its own rounds.
import { parser } from '@lezer/javascript';
import { COUNTER, MOST_SECONDS, stuckInMember, stuckLoading, watchdog } from '@oddsmith/game/rules';
import type { Source } from '@oddsmith/game/rules';

const ON_ROUND = 'oddsmithLoopRound';
const ROUNDS_A_LOOK = 1024;

const clock = performance.now.bind(performance);

/** The code with a call in the head of each loop. Every line stays where it was. */
export function withLoopsWatched(code: string): string {
  const calls: { at: number; before: string; after: string }[] = [];
  let isUnderstood = true;
  parser.parse(code).iterate({
    enter({ name, type, node }) {
      if (type.isError) isUnderstood = false;
      const isWhile = name === 'WhileStatement' || name === 'DoStatement';
      const condition = isWhile && node.getChild('ParenthesizedExpression');
      if (condition) calls.push({ at: condition.from + 1, before: '', after: ',' });
      if (name === 'ForOfSpec') calls.push({ at: node.to, before: 'if(', after: ');else ' });
      if (name !== 'ForSpec') return;
      let last = node.lastChild?.prevSibling;
      while (last?.type.isSkipped) last = last.prevSibling;
      calls.push({ at: node.to - 1, before: last?.name === ';' ? '' : ',', after: '' });
    },
  });
  if (!isUnderstood) return code;
  return calls
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at, before, after }) => {
      const head = text.slice(0, at);
      return `${head}${before}${ON_ROUND}(${head.split('\n').length})${after}${text.slice(at)}`;
    }, code);
}

/** Makes watched loops throw once one call into the game has gone on for too long. */
export function watchLoops(loaded: () => Source): void {
  const { counters } = watchdog;
  let rounds = 0;
  let calls = -1;
  let since = 0;
  const onRound = (line: number): void => {
    if (++rounds < ROUNDS_A_LOOK) return;
    if (counters[COUNTER.calls] !== calls) {
      calls = counters[COUNTER.calls];
      since = clock();
    }
    // The count is not reset, so code that catches this gets it again in its next round.
    if (clock() - since > 1000 * MOST_SECONDS)
      throw counters[COUNTER.member] === 0
        ? stuckLoading(loaded(), line)
        : stuckInMember(loaded(), counters);
    rounds = 0;
  };
  Object.defineProperty(globalThis, ON_ROUND, { value: onRound });
}
