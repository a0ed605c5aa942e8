import type { Formation, RankedFormation } from '@oddsmith/football-core';
import { gameFigures } from '@oddsmith/football-core/game';
import type { GameSolved, Ranked, SideSettings } from '@oddsmith/football-core/game';
import type { Figure as Named } from '@oddsmith/kit';
import type { OwnClubs } from '@oddsmith/league/internal';
import type { JSX } from 'preact';
import { changed, visit } from '../../address.js';
import { heatChart } from '../../plots/heat.js';
import { scoresChart } from '../../plots/scores.js';
import { solvedChart } from '../../plots/shares.js';
import { useCommand } from '../../run.js';
import { Figure, type Chart } from '../../ui/figure.js';
import { Frame, unsolved } from '../../ui/frame.js';
import type { ViewProps } from '../../view.js';
import { sideNames } from './clubs.js';

const ONE_PAIR =
  'These odds are for this one pair of squads. Simulate draws new squads for every tournament, unless you ask it for the same ones.';

function gainOf({ win, loss }: RankedFormation): number {
  return Math.round(100 * (win - loss)) || 0;
}

function formationsChart(
  ranking: readonly RankedFormation[],
  onTry: (formation: Formation) => void,
): Chart {
  const widest = Math.max(Number.EPSILON, ...ranking.map(({ win, loss }) => Math.abs(win - loss)));
  const cells = ranking.map((ranked, rank) => ({
    x: ranked.formation[0],
    y: ranked.formation[2],
    // The root brings out small differences, which is where the choice lies.
    heat:
      Math.sign(ranked.win - ranked.loss) * Math.sqrt(Math.abs(ranked.win - ranked.loss) / widest),
    text: String(gainOf(ranked)),
    isMarked: rank === 0,
    onPick: () => onTry(ranked.formation),
  }));
  return heatChart(
    'Attackers',
    'Defenders',
    cells.sort((a, b) => b.y - a.y || a.x - b.x),
  );
}

export function FootballSolve({
  command,
  commandFor,
  params,
  blame,
}: ViewProps<SideSettings & OwnClubs>): JSX.Element {
  const { team1, team2 } = command.settings;
  const solving = useCommand<GameSolved>(command, blame);
  const ranking = useCommand<Ranked>(commandFor('formations', { opponent: team2.join('-') }));
  const [solved, formations] = [solving.value, ranking.value?.formations];
  const names = sideNames(solved?.teams.map(({ name }) => name) ?? []);
  const figures = (game: GameSolved): Named[] =>
    gameFigures(game).map(({ text }, i) => ({ name: [names[0], 'Draw', names[1]][i], text }));
  const [win, , loss] = solved ? figures(solved) : [];
  const tryFormation = (text: string): void =>
    visit(changed(params, { team1: text, day: undefined }));
  return (
    <Frame
      headline={
        solved
          ? `${win.name} wins the first game with a chance of ${win.text}, and ${loss.name} with ${loss.text}.`
          : unsolved(solving)
      }
      note={command.settings.squads ? undefined : ONE_PAIR}
      noticesOf={solving}
      outputs={[solving, ranking]}
    >
      {solved && (
        <Figure
          title="The chance of each scoreline"
          note={`Goals of each side, in percent. Expected goals: ${solved.expectedGoals.map((goals) => goals.toFixed(2)).join(' to ')}.`}
          chart={scoresChart(solved.scorelines, names)}
        />
      )}
      {formations && (
        <Figure
          title={`All 66 formations against ${team2.join('-')}`}
          note={`Wins less losses per 100 games, among equal players: blue gains, orange loses. The rest play in midfield. The best is ${formations[0].formation.join('-')}, in the frame. Click one to try it.`}
          chart={formationsChart(formations, (formation) => tryFormation(formation.join('-')))}
        >
          <label class="field">
            Try a formation, best first
            <select
              value={team1.join('-')}
              onChange={(event) => tryFormation(event.currentTarget.value)}
            >
              {formations.map((ranked) => (
                <option key={ranked.formation.join()} value={ranked.formation.join('-')}>
                  {ranked.formation.join('-')} ({gainOf(ranked)})
                </option>
              ))}
            </select>
          </label>
        </Figure>
      )}
      {solved && (
        <Figure
          main
          title="How the game ends"
          chart={solvedChart('Result', solved, 2, () => figures(solved))}
        />
      )}
    </Frame>
  );
}
