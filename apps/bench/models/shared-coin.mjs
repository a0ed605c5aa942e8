// Aspnes and Herlihy's shared coin (1990), as the Quantitative Verification Benchmark Set has it
// under the name "consensus". Processes flip coins and move one counter, until it has strayed far
// enough. A scheduler picks who moves next, and wants them to disagree. Six have a million states.
const [FLIP, RAISE, LOWER, READ, HEADS, TAILS] = [0, 1, 2, 3, 4, 5];
const isRunning = (stage) => stage < HEADS;

export default {
  name: 'Shared coin',
  settings: { processes: 6, barrier: 2 },
  start: ({ processes }) => ({ counter: 0, stages: Array(processes).fill(FLIP) }),
  step(game, { choose, chance }, { processes, barrier }) {
    const { stages } = game;
    const running = [];
    for (let i = 0; i < processes; i++) if (isRunning(stages[i])) running.push(i);
    const mover = choose('scheduler', running);
    const stage = stages[mover];
    if (stage === FLIP) stages[mover] = chance(0.5) ? RAISE : LOWER;
    else if (stage !== READ) {
      game.counter += stage === RAISE ? 1 : -1;
      stages[mover] = READ;
    } else if (Math.abs(game.counter) < barrier * processes) stages[mover] = FLIP;
    else stages[mover] = game.counter > 0 ? HEADS : TAILS;
  },
  outcome({ stages }) {
    if (stages.some(isRunning)) return undefined;
    return stages.every((stage) => stage === stages[0]) ? 'agree' : 'disagree';
  },
  payoff: (outcome) => Number(outcome === 'disagree'),
};
