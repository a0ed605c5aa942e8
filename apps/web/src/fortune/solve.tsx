import {
  percent,
  readFortuneSimulate,
  readFortuneSolve,
  runTask,
  withCommas,
  type FortuneSimulate,
  type FortuneSolve,
  type FortuneSolved,
  type Simulated,
} from '@oddsmith/commands';
import type { JSX } from 'preact';
import { drawShares, interval } from '../plots/shares.js';
import { BLUE, ORANGE } from '../plots/style.js';
import { runTrials, trialsOf, useRun, type Trials } from '../run.js';
import { Figure, type Chart } from '../ui/figure.js';
import { Frame, unsolved } from '../ui/frame.js';
import { commandLine, flagsOf, inputOf, SEED, trials, type View, type ViewProps } from '../view.js';
import { COINS, GENERATOR, SIMULATE_FLAGS } from './fields.js';

/** A tab can count on far less memory than a terminal. */
const MOST_BYTES = 1e9;

interface Request {
  readonly solve: FortuneSolve;
  readonly simulate: Trials<FortuneSimulate>;
}

interface Both {
  readonly simulated?: Simulated;
  readonly solved?: FortuneSolved;
}

function chartOf(simulated: Simulated, solved?: FortuneSolved): Chart {
  const bars = simulated.outcomes.map((outcome, seat) => ({
    ...outcome,
    exact: solved?.outcomes[seat].probability,
  }));
  return {
    draw: drawShares('Winner', bars, 2),
    key: [
      ['Simulated, with its 95% interval', BLUE],
      ['Exact', ORANGE],
    ],
    table: {
      columns: ['Winner', 'Exact', 'Simulated'],
      rows: bars.map((bar) => [
        bar.name,
        bar.exact === undefined ? '…' : percent(bar.exact, 10),
        interval(bar, simulated.trials),
      ]),
    },
  };
}

function Result({ request, params, blame }: ViewProps<Request>): JSX.Element {
  const run = useRun<Both>(
    request,
    async (work) => {
      let both: Both = {};
      const show = (change: Both, now?: boolean): void =>
        work.show(() => (both = { ...both, ...change }), now);
      const quiet = {
        ...work,
        onProgress: undefined,
        show: (soFar: () => Simulated) => show({ simulated: soFar() }),
      };
      await Promise.all([
        runTrials(request.simulate, quiet).then((simulated) => show({ simulated }, true)),
        runTask('solveFortune', { request: request.solve, mostBytes: MOST_BYTES }, work).then(
          (solved) => show({ solved }, true),
        ),
      ]);
      return both;
    },
    blame,
  );
  const { simulated, solved } = run.value ?? {};
  const last = solved?.outcomes.at(-1);
  const note =
    solved &&
    `${withCommas(solved.states)} states. A game lasts ${solved.means.rolls.toFixed(4)} rolls on average.`;
  return (
    <Frame
      headline={
        last
          ? `${last.name} wins with a chance of ${percent(last.probability, 10)}.`
          : unsolved(run)
      }
      progress={run}
      outputs={[
        { command: commandLine('fortune solve', flagsOf(params, 'coins')), result: solved },
        {
          command: commandLine('fortune simulate', flagsOf(params, ...SIMULATE_FLAGS)),
          result: simulated,
        },
      ]}
    >
      {simulated?.trials ? (
        <Figure
          main
          title="Exact chances over simulated ones"
          note={note}
          chart={chartOf(simulated, solved)}
        />
      ) : null}
    </Frame>
  );
}

export const fortuneSolve: View<Request> = {
  fields: [COINS, trials('2,000'), GENERATOR, SEED],
  read(params) {
    const input = inputOf(flagsOf(params, ...SIMULATE_FLAGS));
    return { solve: readFortuneSolve(input), simulate: trialsOf(readFortuneSimulate, input) };
  },
  Result,
};
