/// <reference lib="esnext.disposable" preserve="true" />
import type { Rng } from '@oddsmith/rng';
import { isInside, scoreTurn, winnerOf, type Point, type Turn, type Winner } from './rules.js';
import { cityOf } from './settings.js';
import { renderBoard, renderResults, renderScores } from './text.js';

export interface GameSettings {
  readonly size?: number;
  readonly turns?: number;
  /** Points to use instead of drawn ones, one per turn. */
  readonly rival?: readonly Point[];
  readonly love?: readonly Point[];
}

export interface GameResults {
  size: number;
  turns: Turn[];
  playerScore: number;
  rivalScore: number;
  /** Before the last turn, who is ahead. */
  winner: Winner;
}

export class Game {
  readonly size: number;
  readonly turns: number;
  /** Rows of cells, each '', 'P', 'R' or 'L': the latest turn. */
  readonly grid: string[][];
  readonly rivalPoints: Point[] = [];
  readonly lovePoints: Point[] = [];
  playerScore = 0;
  rivalScore = 0;
  private played: Turn[] = [];

  /** Draws the Rival's and the Love Interest's points. */
  constructor(rng: Rng, settings?: GameSettings);
  /** A deep copy: playing either game leaves the other as it was. */
  constructor(other: Game);
  constructor(source: Rng | Game, settings: GameSettings = {}) {
    if (!(source instanceof Game) && typeof source?.int !== 'function')
      throw new RangeError('A Game takes a generator, such as createRng(8), or another Game.');
    const { size, turns } = source instanceof Game ? source : cityOf(settings);
    this.size = size;
    this.turns = turns;
    this.grid = Array.from({ length: size }, () => new Array<string>(size).fill(''));
    if (source instanceof Game) this.copy(source);
    else this.drawPoints(source, settings);
  }

  /** The same as `new Game(game)`. */
  static copyOf(game: Game): Game {
    return new Game(game);
  }

  get turnsPlayed(): number {
    return this.played.length;
  }

  get isOver(): boolean {
    return this.played.length === this.turns;
  }

  playTurn(point: Point): Turn {
    this.requireGrid();
    if (this.isOver) throw new RangeError('The game is over; reset it to play again.');
    const index = this.played.length;
    const turn = scoreTurn(this.checked(point), this.rivalPoints[index], this.lovePoints[index]);
    this.clearGrid();
    // Later marks hide earlier ones.
    this.grid[turn.rival[1]][turn.rival[0]] = 'R';
    this.grid[turn.player[1]][turn.player[0]] = 'P';
    this.grid[turn.love[1]][turn.love[0]] = 'L';
    this.playerScore += turn.playerDistance;
    this.rivalScore += turn.rivalDistance;
    this.played.push(turn);
    return turn;
  }

  /** Clears the scores and the board. The Rival and the Love Interest keep their points. */
  reset(): void {
    this.requireGrid();
    this.clearGrid();
    this.played = [];
    this.playerScore = 0;
    this.rivalScore = 0;
  }

  /** With `tell`, such as `console.log`, it also prints both scores and, once the game is over, the winner. */
  results(tell?: (line: string) => void): GameResults {
    const { size, playerScore, rivalScore } = this;
    const winner = winnerOf(this.played);
    const results = { size, turns: [...this.played], playerScore, rivalScore, winner };
    if (tell) (this.isOver ? renderResults : renderScores)(results).forEach((line) => tell(line));
    return results;
  }

  /** The destructor: it lets go of the grid and the points. Only the results are left. */
  [Symbol.dispose](): void {
    for (const list of [this.grid, this.rivalPoints, this.lovePoints]) list.length = 0;
  }

  toString(): string {
    this.requireGrid();
    return renderBoard(this.grid).join('\n');
  }

  private drawPoints(rng: Rng, { rival, love }: GameSettings): void {
    for (const given of [rival, love]) {
      if (given && given.length !== this.turns) {
        throw new RangeError(
          `Give one point for each of the ${this.turns} turns, not ${given.length}.`,
        );
      }
    }
    // A given point is drawn for as well, so that the other side's points stay those of the seed.
    const draw = (given?: Point): Point => {
      const drawn: Point = [rng.int(0, this.size - 1), rng.int(0, this.size - 1)];
      return given ? this.checked(given) : drawn;
    };
    for (let turn = 0; turn < this.turns; turn++) {
      this.rivalPoints.push(draw(rival?.[turn]));
      this.lovePoints.push(draw(love?.[turn]));
    }
  }

  private copy(other: Game): void {
    other.requireGrid();
    this.rivalPoints.push(...other.rivalPoints.map((point) => this.checked(point)));
    this.lovePoints.push(...other.lovePoints.map((point) => this.checked(point)));
    for (const turn of other.played) this.playTurn(turn.player);
  }

  private requireGrid(): void {
    if (this.grid.length === 0) throw new RangeError('The game has been disposed of.');
  }

  private clearGrid(): void {
    const last = this.played.at(-1);
    if (last) for (const [x, y] of [last.player, last.rival, last.love]) this.grid[y][x] = '';
  }

  private checked(point: Point): Point {
    if (!Array.isArray(point)) throw new RangeError('A point is a list, such as [1, 2].');
    if (!isInside(point, this.size)) {
      throw new RangeError(
        `x and y are whole numbers from 0 to ${this.size - 1}, not ${point.join(' ')}.`,
      );
    }
    return [point[0], point[1]];
  }
}
