import { percent, runTask } from '@oddsmith/commands';
import {
  advise,
  formatScore,
  LIMITS,
  winRateOf,
  type Game,
  type Point,
  type Policy,
} from '@oddsmith/love-core';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useRun } from '../run.js';
import { Frame } from '../ui/frame.js';
import { Table } from '../ui/table.js';
import { generator, SEED, type View, type ViewProps } from '../view.js';
import { City } from './city.js';
import { SIZE, TURNS } from './fields.js';
import { matchCommand, readMatch, type Match } from './match.js';

const ENDINGS = { player: 'You win!', rival: 'The Rival wins.', tie: 'A tie: nobody wins.' };

function Scores({ game }: { readonly game: Game }): JSX.Element {
  const rows = game
    .results()
    .turns.map((turn, i) => [
      i + 1,
      formatScore(turn.playerDistance),
      formatScore(turn.rivalDistance),
    ]);
  const total = ['Score', formatScore(game.playerScore), formatScore(game.rivalScore)];
  return <Table label="Distances" columns={['Turn', 'You', 'Rival']} rows={[...rows, total]} />;
}

function Result({
  request: { request, games, hint },
  params,
  go,
  blame,
}: ViewProps<Match>): JSX.Element {
  const game = games[games.length - 1];
  const city = { size: game.size, turns: game.turns, strategy: 'optimal' } as const;
  const solver = useRun<Policy | null>(
    [city, hint],
    async (work) => (hint ? runTask('lovePolicy', city, work) : null),
    blame,
  );
  const advice = useMemo(
    () => (solver.value && !game.isOver ? advise(solver.value, game.results().turns) : undefined),
    [solver.value, game],
  );
  const finished = games.filter((one) => one.isOver).map((one) => one.results());
  const winRate = winRateOf(finished);
  const moves = params.moves ?? '';
  const pick = (point: Point): void =>
    go({ ...params, moves: `${moves}${game.turnsPlayed > 0 ? ' ' : ''}${point.join()}` });
  const isLast = games.length === LIMITS.gamesInMatch;

  return (
    <Frame
      headline={
        game.isOver
          ? ENDINGS[game.results().winner]
          : `Turn ${game.turnsPlayed + 1} of ${game.turns}: pick a point.`
      }
      progress={hint && solver.status !== 'done' ? solver : undefined}
      outputs={[
        { command: matchCommand(params), result: { ...request, games: finished, winRate } },
      ]}
    >
      <section class="card">
        <City game={game} advice={advice} onPick={pick} />
        <p class="hint">
          <b class="mark P">P</b> you <b class="mark R">R</b> the Rival <b class="mark L">L</b> the
          Love Interest. Click a square, or use the arrow keys and Enter.
        </p>
        {advice && (
          <p>
            The best point is {advice.point?.join(', ')}. Your chance of winning from here is{' '}
            {percent(advice.win, 2)}. Deeper blue is better.
          </p>
        )}
      </section>
      <section class="card">
        <h3>Game {games.length}: distances</h3>
        <Scores game={game} />
        <p role="status">
          {winRate === null
            ? 'No game is finished yet.'
            : `Your win rate is ${percent(winRate, 1)} after game ${finished.length}.`}
        </p>
        {game.isOver && (
          <button
            type="button"
            class="primary"
            onClick={() => go({ ...params, moves: isLast ? '' : `${moves};` })}
          >
            {isLast ? 'Start a new match' : 'Play again'}
          </button>
        )}
      </section>
    </Frame>
  );
}

export const lovePlay: View<Match> = {
  fields: [
    SIZE,
    TURNS,
    {
      name: 'hint',
      label: 'Show the chance of winning by point',
      initial: 'no',
      kind: 'switch',
      midGame: true,
    },
    generator('seedrandom'),
    SEED,
  ],
  read: readMatch,
  Result,
};
