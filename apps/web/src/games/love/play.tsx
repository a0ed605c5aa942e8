import { optionsFor, workFor } from '@oddsmith/kit';
import { advise, formatScore, LIMITS, winRateOf } from '@oddsmith/love-core';
import type { Game, Point, Policy } from '@oddsmith/love-core';
import { GAME_OPTIONS, hintFor, optimalPolicy, type PlaySettings } from '@oddsmith/love-core/game';
import { createRng } from '@oddsmith/rng';
import { counted, percent } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { visit } from '../../address.js';
import { useRun } from '../../run.js';
import { TableCard } from '../../ui/card.js';
import { once } from '../../ui/clicks.js';
import { Frame } from '../../ui/frame.js';
import { Scale } from '../../ui/scale.js';
import type { ViewProps } from '../../view.js';
import { City, type Advice } from './city.js';
import { inputOf, replay } from './match.js';
import { endsOf } from './solve.js';

const ENDINGS = { player: 'You win!', rival: 'The Rival wins.', tie: 'A tie: nobody wins.' };

function adviceFor(policy: Policy, game: Game): Advice & { text: string } {
  const { turns } = game.results();
  const hint = hintFor(policy, turns);
  return { ...hint, wins: hint.point ? advise(policy, turns).wins : undefined };
}

function scoreRows(game: Game): (string | number)[][] {
  const { turns } = game.results();
  return [
    ...turns.map((turn, i) => [
      i + 1,
      formatScore(turn.playerDistance),
      formatScore(turn.rivalDistance),
    ]),
    ['Score', formatScore(game.playerScore), formatScore(game.rivalScore)],
  ];
}

export function LovePlay({ command, params, blame }: ViewProps<PlaySettings>): JSX.Element {
  const { hint } = command.settings;
  const match = useMemo(
    () => replay(command.settings, params.moves ?? ''),
    [command, params.moves],
  );
  const { games, moves } = match;
  const game = games[games.length - 1];
  const city = { ...optionsFor(GAME_OPTIONS, command.settings), size: game.size };
  const solver = useRun(
    `love hints ${hint} ${JSON.stringify(city)}`,
    async (host) => (hint ? optimalPolicy(city, workFor(command, host)) : null),
    blame,
  );
  const advice = useMemo(
    () => (solver.value && !game.isOver ? adviceFor(solver.value, game) : undefined),
    [solver.value, game],
  );
  const card = useRef<HTMLElement>(null);
  const finished = games.filter((one) => one.isOver).map((one) => one.results());
  const winRate = winRateOf(finished);
  const isLast = games.length === LIMITS.gamesInMatch;
  const pick = (point: Point): void =>
    visit({ ...params, moves: `${moves}${game.turnsPlayed > 0 ? ' ' : ''}${point.join()}` });
  const playAgain = (): void => {
    // The button is about to go, so the keyboard moves on to the city.
    card.current?.querySelector<HTMLElement>('.city [tabindex="0"]')?.focus();
    // The seed fixes the hidden points, so a new match needs a new seed.
    visit({
      ...params,
      ...(isLast ? { moves: '', seed: createRng().seed } : { moves: `${moves};` }),
    });
  };

  return (
    <Frame
      headline={
        game.isOver
          ? ENDINGS[game.results().winner]
          : `Turn ${game.turnsPlayed + 1} of ${game.turns}: pick a point.`
      }
      note={`You ${formatScore(game.playerScore)}, Rival ${formatScore(game.rivalScore)}`}
      progress={hint && solver.status !== 'done' ? solver : undefined}
      outputs={[
        {
          command,
          prefix: inputOf(match),
          result: { command, data: { games: finished, winRate } },
        },
      ]}
    >
      <section class="card lead" ref={card}>
        <City game={game} advice={advice} onPick={pick} />
        {game.isOver && (
          <button type="button" class="primary" onClick={once(playAgain)}>
            {isLast ? 'Start a new match' : 'Play again'}
          </button>
        )}
        {advice && <p>{advice.text}</p>}
        {advice?.wins && <Scale ends={endsOf(advice.wins)} />}
        <p class="hint">
          <b class="mark P">P</b> you <b class="mark R">R</b> the Rival <b class="mark L">L</b> the
          Love Interest. Click a square, or use the arrow keys and Enter.
        </p>
        {moves !== (params.moves ?? '').trim() && (
          <p class="notice">
            Some moves in the link do not fit this game, so it goes on from the last good one.
          </p>
        )}
      </section>
      <TableCard
        title={`Game ${games.length}: distances`}
        columns={['Turn', 'You', 'Rival']}
        rows={scoreRows(game)}
      >
        <p role="status">
          {winRate === null
            ? 'No game is finished yet.'
            : `Your win rate is ${percent(winRate, 1)} after ${counted(finished.length, 'game')}.`}
        </p>
      </TableCard>
    </Frame>
  );
}
