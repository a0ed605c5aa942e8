import type { Game, Point } from '@oddsmith/love-core';
import { cellText } from '@oddsmith/rng/figures';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { opacityOf, stretch } from '../../plots/heat.js';
import { once } from '../../ui/clicks.js';

const WHO: Record<string, string> = { P: 'you', R: 'the Rival', L: 'the Love Interest' };
const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Past this size a square has room for whole percentages only. */
const MOST_WITH_DECIMAL = 7;

export interface Advice {
  readonly point: Point | null;
  /** The chance of winning by point. A decided game has none. */
  readonly wins?: number[][];
}

interface Props {
  readonly game: Game;
  readonly advice?: Advice;
  readonly onPick: (point: Point) => void;
}

/** The city as buttons. Tab stops at one of them, and the arrow keys move on from it. */
export function City({ game: { size, grid, isOver }, advice, onPick }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<Point>([0, 0]);
  const inside = (at: number): number => Math.max(0, Math.min(size - 1, at));
  const wins = advice?.wins;
  const heatOf = wins && stretch(wins.flat());
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    // With Alt, an arrow is the browser's Back or Forward.
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...(holder.current?.querySelectorAll('button') ?? [])];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    buttons[inside(Math.floor(at / size) + step[1]) * size + inside((at % size) + step[0])].focus();
  };

  const square = (mark: string, x: number, y: number): JSX.Element => {
    const chance = wins && cellText(wins[y][x], size > MOST_WITH_DECIMAL ? 0 : 1);
    return (
      <button
        type="button"
        key={`${x} ${y}`}
        class={advice?.point?.join() === `${x},${y}` ? 'best' : undefined}
        style={{
          '--heat': wins && heatOf ? `${100 * opacityOf(heatOf(wins[y][x]))}%` : '6%',
        }}
        aria-disabled={isOver}
        tabIndex={x === inside(focus[0]) && y === inside(focus[1]) ? 0 : -1}
        onFocus={() => setFocus([x, y])}
        onClick={once(() => isOver || onPick([x, y]))}
      >
        {mark && <b class={`mark ${mark}`}>{mark}</b>}
        {chance && <span>{chance}</span>}
        <span class="unseen">
          {[chance && '% to win', WHO[mark], `x ${x}, y ${y}`].filter(Boolean).join(', ')}
        </span>
      </button>
    );
  };

  return (
    <div
      class={size > MOST_WITH_DECIMAL ? 'city dense' : 'city'}
      role="group"
      aria-label="The city"
      ref={holder}
      style={{ '--size': size }}
      onKeyDown={onKeyDown}
    >
      {grid.map((row, y) => [
        <span aria-hidden="true">{y}</span>,
        row.map((mark, x) => square(mark, x, y)),
      ])}
      <span aria-hidden="true">y/x</span>
      {grid.map((_, x) => (
        <span aria-hidden="true">{x}</span>
      ))}
    </div>
  );
}
