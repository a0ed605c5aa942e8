import type { Advice, Game, Point } from '@oddsmith/love-core';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { opacityOf, stretch } from '../plots/heat.js';

const WHO: Record<string, string> = { P: 'you', R: 'the Rival', L: 'the Love Interest' };
const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Past this size a square has no room for its chance, and shows only the colour. */
const MOST_LABELLED = 7;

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
  const heatOf = advice && stretch(advice.wins.flat());
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...(holder.current?.querySelectorAll('button') ?? [])];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    buttons[inside(Math.floor(at / size) + step[1]) * size + inside((at % size) + step[0])].focus();
  };

  const square = (mark: string, x: number, y: number): JSX.Element => {
    const chance = advice && (100 * advice.wins[y][x]).toFixed(1);
    return (
      <button
        type="button"
        key={`${x} ${y}`}
        class={advice?.point?.join() === `${x},${y}` ? 'best' : undefined}
        style={{
          '--heat': advice && heatOf ? `${100 * opacityOf(heatOf(advice.wins[y][x]))}%` : '6%',
        }}
        aria-disabled={isOver}
        tabIndex={x === inside(focus[0]) && y === inside(focus[1]) ? 0 : -1}
        onFocus={() => setFocus([x, y])}
        onClick={() => isOver || onPick([x, y])}
      >
        {mark && <b class={`mark ${mark}`}>{mark}</b>}
        {chance && <span class={size > MOST_LABELLED ? 'unseen' : undefined}>{chance}</span>}
        <span class="unseen">
          {[chance && '% to win', WHO[mark], `x ${x}, y ${y}`].filter(Boolean).join(', ')}
        </span>
      </button>
    );
  };

  return (
    <div
      class="city"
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
