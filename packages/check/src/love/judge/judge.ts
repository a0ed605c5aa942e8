// Judges one output of a Love Triangle program.
import { LIMITS, winnerOf } from '@oddsmith/love-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { linesOf, rubbishIn } from '../../read/lines.js';
import { unreadable, type Output, type Report } from '../../report.js';
import { Review } from '../../review.js';
import { gamesIn, type Game } from '../read/games.js';
import { REQUIREMENTS, type Id } from '../requirements.js';
import { judgeHidden } from './hidden.js';
import { judgeInput } from './input.js';
import { closingOf, judgeRate } from './rate.js';
import { judgeScores, type Scored } from './scores.js';
import { judgeCounters, judgeShape } from './shape.js';

const BOARD_HELP =
  'A turn is a printed board: rows numbered on the left, with P, R and L in cells parted by commas, bars or spaces.';
const LABEL_HELP =
  'Label each number plainly and in English, as in "Player Distance to Love Interest:" and "Rival Total Score:".';
/** The share of right outputs that may fail by luck. A program's runs share it. */
const FALSE_ALARMS = { output: 1e-4, run: 2e-5 };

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

/** A program may stop within a game when its input ends, but it then gives its win rate. */
function judgeEnd(
  all: readonly Game[],
  turns: number,
  { facts }: Scored,
  review: Review<Id>,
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
      : 'before its result is whole';
  review.fail(
    'turns',
    'turns',
    line,
    `The output breaks off here, in game ${all.length}, ${where}. The program may have crashed, or the file may be cut short.`,
  );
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
    return unreadable(REQUIREMENTS, 'It plays in another city.');
  const unclear = games.flatMap((game) =>
    game.boards.filter(({ size, isUnclear }) => isUnclear || size !== game.boards[0].size),
  );
  if (unclear.length > 0)
    return unreadable(
      REQUIREMENTS,
      `The board at line ${unclear[0].line} could not be read. ${BOARD_HELP}`,
    );

  const review = new Review(lines, REQUIREMENTS);
  // The empty board of a city of 1 may be a lone 0.
  if (games.some(({ opening }) => opening)) review.mark('met', 'opening-board');
  else if (boards.some(({ size }) => size > 1)) review.mark('missing', 'opening-board');
  judgeShape(games, turns, review);
  if (review.findings.length > 0) return review.report({});

  const scored = judgeScores(games, turns, review);
  const figures = scored.facts.filter(({ figure }) => figure).length;
  const hasFindings = (): boolean => review.findings.length > 0;
  if (
    figures === 0 &&
    !hasFindings() &&
    games[0].said.some(({ isUnread, figures }) => isUnread || figures.length > 0) &&
    games[0].boards.length === turns
  )
    return unreadable(
      REQUIREMENTS,
      `Boards were found, but no distances or scores were understood. ${LABEL_HELP}`,
    );
  if (!hasFindings()) review.mark('met', 'marks');
  judgeRate(all, turns, scored, review);
  const uncounted = judgeCounters(games, turns, review);
  judgeEnd(all, turns, scored, review);
  if (output.input && !hasFindings()) await judgeInput(games, turns, output, review);
  judgeHidden(games, FALSE_ALARMS[output.isScripted ? 'run' : 'output'], review);

  if (games[0].boards.length === turns) review.mark('met', 'turns');
  if (games.length > 1) review.mark('met', 'play-again');
  if (games.length === LIMITS.gamesInMatch) review.mark('met', 'game-limit');
  if (!hasFindings())
    review.notes.push(
      `${counted(boards.length, 'turn')} in ${counted(games.length, 'game')}, with ${counted(figures, 'figure')}, follow the rules.`,
    );
  const afterwards = all
    .slice(games.length)
    .flatMap(({ said }) =>
      said.filter(
        ({ isUnread, figures, claims }) => isUnread || figures.length + claims.length > 0,
      ),
    );
  review.listUnread([...scored.unread, ...uncounted, ...afterwards.map(({ line }) => line)]);
  const hasRate = all.some(({ said }) => said.some(({ rates }) => rates.length > 0));
  return review.report({ unseen: unseenIn(games, scored, hasRate, Boolean(output.input)) });
}
