import { winnerOf, type Turn, type Winner } from './rules.js';

interface Scores {
  readonly playerScore: number;
  readonly rivalScore: number;
}

const TURN_TO: Record<Winner, string> = {
  player: 'The Player takes the turn.',
  rival: 'The Rival takes the turn.',
  tie: 'The turn is level.',
};

const GAME_TO: Record<Winner, string> = {
  player: 'The Player wins!',
  rival: 'The Rival wins.',
  tie: 'A tie: nobody wins.',
};

/** Cut, not rounded, at six decimals; a whole number has none. */
export function formatScore(score: number): string {
  return Number.isInteger(score) ? String(score) : score.toFixed(30).slice(0, -24);
}

export function renderBoard(grid: readonly (readonly string[])[]): string[] {
  const width = String(grid.length - 1).length;
  const rows = grid.map((row, y) => {
    const cells = row.map((mark) => `  ${mark || ' '}  `);
    return `${String(y).padStart(width)} |${cells.join(',')}|`;
  });
  const columns = grid.map((_, x) => String(x).padStart(3));
  return [...rows, `${' '.repeat(width + 2)}${columns.join('   ')}`];
}

export function renderScores({ playerScore, rivalScore }: Scores): string[] {
  return [`Player Score: ${formatScore(playerScore)}`, `Rival Score: ${formatScore(rivalScore)}`];
}

export function renderTurn(turn: Turn): string[] {
  return [
    `Player Distance to Love Interest: ${formatScore(turn.playerDistance)}`,
    `Rival Distance to Love Interest: ${formatScore(turn.rivalDistance)}`,
    TURN_TO[winnerOf([turn])],
  ];
}

export function renderResults(results: Scores & { readonly winner: Winner }): string[] {
  return [
    `Player Total Score: ${formatScore(results.playerScore)}`,
    `Rival Total Score: ${formatScore(results.rivalScore)}`,
    GAME_TO[results.winner],
  ];
}

export function renderWinRate(winRate: number | null): string {
  return winRate === null
    ? 'No game was finished, so there is no win rate.'
    : `Player Win Rate: ${winRate.toFixed(6)}`;
}
