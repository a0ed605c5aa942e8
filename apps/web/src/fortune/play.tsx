import { flag, playFortune, readFortunePlay, whole, type FortunePlay } from '@oddsmith/commands';
import { boardAfter, DEFAULTS, NAMES, playRounds, type Move } from '@oddsmith/fortune-core';
import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Params } from '../address.js';
import { Frame } from '../ui/frame.js';
import { Stepper } from '../ui/stepper.js';
import { Table } from '../ui/table.js';
import {
  commandLine,
  flagsOf,
  generator,
  inputOf,
  SEED,
  stepOf,
  type Flags,
  type View,
  type ViewProps,
} from '../view.js';
import { Board, Coins, Die } from './board.js';
import { COINS } from './fields.js';

/** The page plays the whole game at once, and must not be kept waiting by it. */
const MOST_ROUNDS = 1000;
const MOVES_SHOWN = 6;

const flags = (params: Params): Flags => ({
  ...flagsOf(params, 'coins', 'rounds', 'seed', 'rng'),
  games: '0',
});

/** A move keeps only its total, so the game is played again with an eye on the generator. */
function facesOf(request: FortunePlay): number[] {
  const rng = createRng(request.seed, request.rng);
  const faces: number[] = [];
  playRounds(
    { float: () => rng.float(), int: (min, max) => faces[faces.push(rng.int(min, max)) - 1] },
    request,
  );
  return faces;
}

function tell({ player, roll, coinsBefore, coinsAfter, eliminated }: Move): string {
  const gain = coinsAfter - coinsBefore;
  const deed =
    gain < 0
      ? 'puts down a coin'
      : gain === 0
        ? 'gets nothing'
        : `takes ${gain === 1 ? 'a coin' : `${gain} coins`}`;
  return `${player} rolls ${roll} and ${eliminated ? 'is out' : deed}.`;
}

function Result({ request, params, go }: ViewProps<FortunePlay>): JSX.Element {
  const [result, faces] = useMemo(
    () => [playFortune(request), facesOf(request)] as const,
    [JSON.stringify(request)],
  );
  const step = Math.min(stepOf(params, 'move', 0), result.moves.length);
  const played = result.moves.slice(0, step);
  const last = played.at(-1);
  const [leader, ...others] = result.standings;
  const ending =
    others.length === 0
      ? `${leader.name} has won.`
      : `The rounds are over, and ${leader.name} leads.`;
  const headline = !last
    ? `${NAMES[0]} rolls first.`
    : step === result.moves.length
      ? ending
      : tell(last);
  return (
    <Frame
      headline={headline}
      outputs={[{ command: commandLine('fortune play', flags(params)), result }]}
    >
      <section class="card whole">
        <Stepper
          noun="Move"
          at={step}
          first={0}
          last={result.moves.length}
          onStep={(move) => go({ ...params, move: String(move) }, true)}
        />
        <div class="dice">
          <Die face={faces[2 * step - 2] ?? 0} />
          <Die face={faces[2 * step - 1] ?? 0} />
          <p>
            {last ? `Round ${last.round}: ${tell(last)}` : 'Step through the game, or let it run.'}
          </p>
        </div>
        <Board board={boardAfter(played)} rolled={last?.roll} />
      </section>
      <section class="card">
        <h3>The players</h3>
        <ul class="players">
          {request.coins.map((start, seat) => {
            const coins =
              played.findLast((move) => move.player === NAMES[seat])?.coinsAfter ?? start;
            return (
              <li key={seat} aria-current={last?.player === NAMES[seat]}>
                {NAMES[seat]} {coins > 0 ? <Coins count={coins} /> : <span class="hint">out</span>}
              </li>
            );
          })}
        </ul>
      </section>
      {last && (
        <section class="card">
          <h3>The latest moves</h3>
          <Table
            label="The latest moves"
            columns={['Player', 'Roll', 'Coins', 'Board']}
            rows={played
              .slice(-MOVES_SHOWN)
              .reverse()
              .map((move) => [move.player, move.roll, move.coinsAfter, move.boardAfter])}
          />
        </section>
      )}
    </Frame>
  );
}

export const fortunePlay: View<FortunePlay> = {
  fields: [
    { ...COINS, initial: DEFAULTS.evenCoins.join() },
    { name: 'rounds', label: 'Most rounds', initial: '500' },
    generator('seedrandom'),
    SEED,
  ],
  read(params) {
    const input = inputOf(flags(params));
    flag(input, 'rounds', whole(1, MOST_ROUNDS));
    stepOf(params, 'move', 0);
    return readFortunePlay(input);
  },
  Result,
};
