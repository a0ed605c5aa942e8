// Judges one output of a Love Triangle program.
import { LIMITS, winnerOf } from '@oddsmith/love-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { linesOf, rubbishIn } from '../../read/lines.js';
import { unreadable, type Output, type Report } from '../../report.js';
import { Evidence } from '../../evidence.js';
import { gamesIn, type Game } from '../read/games.js';
import { REQUIREMENTS, type Id } from '../requirements.js';
import { judgeHidden } from './hidden.js';
import { judgeInput } from './input.js';
import { closingOf, judgeRate } from './rate.js';
import { judgeScores, type Scored } from './scores.js';
import { unreadIn } from './pieces.js';
import { judgeCounters, judgeLayout, judgeShape } from './shape.js';

const BOARD_HELP =
  'A turn is a printed board: rows numbered on the left, with P, R and L in cells parted by commas, bars or spaces.';
const LABEL_HELP =
  'Label each number plainly and in English, as in "Player Distance to Love Interest:" and "Rival Total Score:".';
/** False positive rates. A program's six scripted runs share the rate of a single output. */
const FALSE_ALARMS = { output: 1e-4, run: 1.6e-5 };

function unseenIn(
  games: readonly Game[],
  { courses, facts }: Scored,
  hasRate: boolean,
  hasInput: boolean,
): string[] {
  const followed = courses.flatMap((best) => best[0] ?? []);
  const shares = (a: 'player' | 'rival', b: 'player' | 'love'): boolean =>
    followed.some(({ turns }) => turns.some((turn) => turn[a].join() === turn[b].join()));
  const seen: [string, boolean][] = [
    ['L and P on one point', shares('player', 'love')],
    ['L and R on one point', shares('rival', 'love')],
    ['P and R on one point', shares('rival', 'player')],
    ['a tie', followed.some((course) => winnerOf(course.turns) === 'tie')],
    ['who wins', facts.some(({ winner, isSum }) => winner && isSum)],
    ['a second game', games.length > 1],
    ['the win rate', hasRate],
    [`the stop after ${LIMITS.gamesInMatch} games`, games.length === LIMITS.gamesInMatch],
    ['that x is the column, which needs the input', hasInput],
  ];
  return seen.filter(([, isSeen]) => !isSeen).map(([rule]) => rule);
}

/** Detects truncated output. Stopping in mid-game is allowed if a win rate is then printed. */
function judgeEnd(
  all: readonly Game[],
  turns: number,
  { facts }: Scored,
  evidence: Evidence<Id>,
): void {
  const { boards, opening, said } = all[all.length - 1];
  if (closingOf(all).some(({ hasRateWords }) => hasRateWords) || !(boards[0] ?? opening)) return;
  const totals = facts.filter(
    ({ game, turn, isSum }) => game.boards === boards && turn === turns && isSum,
  );
  const hasEarlierTotals = facts.some(
    ({ game, turn, isSum }) => game.boards !== boards && turn === turns && isSum,
  );
  const isWhole =
    boards.length === turns && (totals.length > 1 || (totals.length === 0 && !hasEarlierTotals));
  if (isWhole) return;
  const line = Math.max((boards.at(-1) ?? opening)?.end ?? 1, said.at(-1)?.line ?? 1);
  const where =
    boards.length < turns
      ? `after ${boards.length} of ${counted(turns, 'turn')}`
      : 'before its result is complete';
  evidence.fail(
    'turns',
    'turns',
    line,
    `The output breaks off here, in game ${all.length}, ${where}. The program may have crashed, or the file may be cut short.`,
  );
}

/** The last game in `all` may have no turns. */
function judgeGames(
  all: readonly Game[],
  turns: number,
  { isScripted }: Output,
  evidence: Evidence<Id>,
): Scored {
  const games = all.filter(({ boards }) => boards.length > 0);
  const scored = judgeScores(games, turns, evidence);
  judgeRate(all, turns, scored, evidence);
  const uncounted = judgeCounters(games, turns, evidence);
  judgeEnd(all, turns, scored, evidence);
  judgeHidden(games, FALSE_ALARMS[isScripted ? 'run' : 'output'], evidence);
  const finished = games.map(({ boards }) => boards).filter(({ length }) => length === turns);
  evidence.holds('turns', finished.flat());
  evidence.holds('play-again', games[1]?.boards ?? []);
  evidence.holds('game-limit', games[LIMITS.gamesInMatch - 1]?.boards ?? []);
  const played = games.flatMap(({ boards }) => boards).length;
  const figures = scored.facts.filter(({ figure }) => figure).length;
  if (!evidence.hasFindings)
    evidence.notes.push(
      `${counted(played, 'turn')} in ${counted(games.length, 'game')}, with ${counted(figures, 'figure')}, follow the rules.`,
    );
  evidence.listUnread([...all.flatMap((game) => unreadIn(game, scored.facts)), ...uncounted]);
  return scored;
}

export async function judge(output: Output, turns: number): Promise<Report> {
  const rubbish = rubbishIn(output.text);
  if (rubbish) return unreadable(REQUIREMENTS, rubbish);
  const lines = linesOf(output.text);
  const all = gamesIn(lines, turns);
  const games = all.filter(({ boards }) => boards.length > 0);
  const boards = games.flatMap((game) => game.boards);
  if (boards.length === 0)
    return unreadable(REQUIREMENTS, `No board with marks was found. ${BOARD_HELP}`);
  if (output.mayBeRefused && boards[0].size > 1)
    return unreadable(
      REQUIREMENTS,
      'The program plays in a city of a different size than was asked for.',
    );
  const unclear = games.flatMap((game) =>
    game.boards.filter(({ size, isUnclear }) => isUnclear || size !== game.boards[0].size),
  );
  if (unclear.length > 0)
    return unreadable(
      REQUIREMENTS,
      `The board at line ${unclear[0].line} could not be read. ${BOARD_HELP}`,
    );

  const evidence = new Evidence(lines, REQUIREMENTS.ids);
  judgeLayout(games, lines, evidence);
  judgeShape(games, turns, evidence);
  // After a finding from `judgeShape`, boards can no longer be matched to turns.
  const scored = evidence.hasFindings ? undefined : judgeGames(all, turns, output, evidence);
  const [first] = games;
  const hasFigures = scored?.facts.some(({ figure }) => figure);
  if (
    !hasFigures &&
    !evidence.hasFindings &&
    first.boards.length === turns &&
    unreadIn(first, []).some(({ hasNumbers }) => hasNumbers)
  )
    return unreadable(
      REQUIREMENTS,
      `Boards were found, but no distances or scores were understood. ${LABEL_HELP}`,
    );
  if (output.input) await judgeInput(all, turns, output, evidence);

  const hasRate = all.some(({ said }) => said.some(({ rates }) => rates.length > 0));
  const unseen = scored && unseenIn(games, scored, hasRate, Boolean(output.input));
  const isTiny = boards.every(({ size }) => size === 1);
  const shown = REQUIREMENTS.shownByAll.filter(
    (id) => !isTiny || !['opening-board', 'x-axis'].includes(id),
  );
  return evidence.report(shown, { unseen });
}
