// Judges one output of a Love Triangle program.
import { LIMITS, winnerOf } from '@oddsmith/love-core/internal';
import { counted } from '@oddsmith/rng/figures';
import { linesOf, rubbishIn } from '../../read/lines.js';
import { findingAt, mistakeText, reportOf, unreadable } from '../../report.js';
import type { Finding, Output, Report } from '../../report.js';
import type { Figure } from '../read/facts.js';
import { inputFinding, shapeFinding } from '../read/shape.js';
import { gamesIn, type Told } from '../read/transcript.js';
import { follow, type Course, type Followed } from './follow.js';
import { MISTAKES, RIGHT, type Variant } from './mistakes.js';

const BOARD_HELP =
  'A turn is a printed board: rows numbered on the left, with P, R and L in cells parted by commas, bars or spaces.';
const LABEL_HELP =
  'Label each number plainly, as in "Player Distance to Love Interest:" and "Rival Total Score:".';
/** Which kinds of figure a program may print before the turn's board. */
const ORDERS: readonly (readonly Figure['kind'][])[] = [
  [],
  ['distance'],
  ['distance', 'score'],
  ['distance', 'total'],
  ['distance', 'score', 'total'],
];
const MOST_IGNORED_LABELS = 8;

/** Follows the games in each order of printing, and keeps the one that gets furthest. */
function furthest(
  games: readonly Told[],
  variant: Variant,
  turns: number,
  ignored: ReadonlySet<Figure>,
): Followed {
  let best = follow(games, { variant, early: ORDERS[0], ignored, turns });
  for (const early of ORDERS.slice(1)) {
    if (!best.slip) break;
    const other = follow(games, { variant, early, ignored, turns });
    // Getting a line or two further is luck, and would blame the wrong line.
    const isBetter =
      !other.slip ||
      games
        .flatMap((game) => game.turns)
        .filter(({ line }) => line > (best.slip?.line ?? 0) && line < (other.slip?.line ?? 0))
        .length > 1;
    if (isBetter) best = other;
  }
  return best;
}

interface Arithmetic {
  readonly finding?: Finding;
  readonly courses: readonly Course[];
  /** Figures whose label was not understood. */
  readonly ignored: ReadonlySet<Figure>;
}

function judgeArithmetic(
  lines: readonly string[],
  games: readonly Told[],
  turns: number,
): Arithmetic {
  const all = games.flatMap(({ figures }): Figure[] => figures);
  const ignored = new Set<Figure>();
  for (let labels = 0; ; labels++) {
    const { slip, courses } = furthest(games, RIGHT, turns, ignored);
    if (!slip) return { courses, ignored };
    const { mistake } =
      MISTAKES.find((variant) => !furthest(games, variant, turns, ignored).slip) ?? {};
    const { figure } = slip;
    const alike = all.filter(({ label }) => label === figure?.label);
    // A label that is not plain, and whose numbers do not fit from the first, means something else.
    const next =
      figure && furthest(games, RIGHT, turns, new Set([...ignored, figure])).slip?.figure;
    const isDoubtful =
      figure &&
      !figure.isPlain &&
      (alike.length === 1
        ? figure.printed.decimals === 0
        : alike.indexOf(figure) < 2 &&
          !alike.every((one) => one === figure) &&
          next !== undefined &&
          !next.isPlain);
    if (mistake || !isDoubtful || labels === MOST_IGNORED_LABELS) {
      return {
        finding: findingAt(lines, slip.line, slip.rule, slip.text, mistake && mistakeText(mistake)),
        courses,
        ignored,
      };
    }
    for (const one of alike) ignored.add(one);
  }
}

function unseenIn(games: readonly Told[], courses: readonly Course[], hasInput: boolean): string[] {
  const turns = courses.flatMap((course) => course.turns);
  const shares = (a: 'player' | 'rival', b: 'player' | 'love'): boolean =>
    turns.some((turn) => turn[a].join() === turn[b].join());
  const seen: [string, boolean][] = [
    ['L and P on one point', shares('player', 'love')],
    ['L and R on one point', shares('rival', 'love')],
    ['P and R on one point', shares('rival', 'player')],
    ['a tie', courses.some((course) => winnerOf(course.turns) === 'tie')],
    ['who wins', games.some(({ claim }) => claim)],
    ['a second game', games.length > 1],
    ['the win rate', games.some(({ rates }) => rates.length > 0)],
    [`the stop after ${LIMITS.gamesInMatch} games`, games.length === LIMITS.gamesInMatch],
    ['that x is the column, which needs the input', hasInput],
  ];
  return seen.filter(([, isSeen]) => !isSeen).map(([rule]) => rule);
}

export async function judge(output: Output, turns: number): Promise<Report> {
  const rubbish = rubbishIn(output.text);
  if (rubbish) return unreadable(rubbish);
  const lines = linesOf(output.text);
  const games = gamesIn(lines, turns);
  const boards = games.flatMap((game) => game.turns);
  if (boards.length === 0) return unreadable(`No board with marks was found. ${BOARD_HELP}`);
  const unclear =
    boards.find(({ isUnclear }) => isUnclear) ??
    games.find((game) => game.turns.some(({ size }) => size !== game.turns[0].size))?.turns[0];
  if (unclear)
    return unreadable(`The boards from line ${unclear.line} on could not be read. ${BOARD_HELP}`);

  const shape = shapeFinding(lines, games, turns);
  const { finding, courses, ignored } = shape
    ? { finding: shape, courses: [], ignored: new Set<Figure>() }
    : judgeArithmetic(lines, games, turns);
  const typed =
    output.input && !finding ? await inputFinding(lines, games, turns, output) : undefined;
  const findings = [finding, typed].flatMap((one) => one ?? []);
  const figures = games.flatMap((game) => game.figures).filter((figure) => !ignored.has(figure));
  const puzzling = [...ignored].find(({ printed }) => printed.decimals > 0);
  if (findings.length === 0 && puzzling)
    return unreadable(
      `The number ${puzzling.printed.text} on line ${puzzling.line} is no distance or score that the boards give, and its label is not clear. ${LABEL_HELP}`,
    );
  if (findings.length === 0 && figures.length === 0)
    return unreadable(`Boards were found, but no distances or scores. ${LABEL_HELP}`);

  const last = games[games.length - 1];
  const notes = [
    ...(findings.length > 0
      ? []
      : [
          `${counted(boards.length, 'turn')} in ${counted(games.length, 'game')}, with ${counted(figures.length, 'figure')}, follow the rules.`,
        ]),
    ...(last.isEnded || shape
      ? []
      : [
          'The output stops before its last game is over, as if the program had crashed or the file were cut short.',
        ]),
  ];
  return reportOf({ findings, notes, unseen: unseenIn(games, courses, Boolean(output.input)) });
}
