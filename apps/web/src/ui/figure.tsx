import { plot, type PlotOptions } from '@observablehq/plot';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Scale } from './scale.js';
import { Table, type TableData } from './table.js';

export interface Chart {
  /** The plot for a width in pixels. */
  draw(width: number): PlotOptions;
  /** Adds what a drawn plot does on a click. */
  wire?(plot: Element): void;
  readonly table: TableData;
  /** What the plot leaves out of its table. */
  readonly omitted?: string;
  /** For a map: what its faintest and its strongest blue stand for. */
  readonly scale?: readonly [string, string];
  /** What each colour stands for. */
  readonly key?: readonly (readonly [label: string, colour: string])[];
}

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly chart: Chart;
  /** Takes a whole row, with its table showing on a wide screen, unless that is very long. */
  readonly main?: boolean;
  readonly children?: ComponentChildren;
}

const MOST_ROWS_OPEN = 100;
/** On a narrower screen the form comes under the main figure, so that a table would push it away. */
const WIDE = '(min-width: 56rem)';

/** How many pixels the labels of the vertical axis reach beyond the plot's left edge. */
function overhangOf(drawn: Element): number {
  const labels = drawn.querySelector('[aria-label="y-axis tick label"]');
  if (!labels) return 0;
  return Math.ceil(drawn.getBoundingClientRect().left - labels.getBoundingClientRect().left);
}

export function Figure({ title, note, chart, main = false, children }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [open, setOpen] = useState(
    main && matchMedia(WIDE).matches && chart.table.rows.length <= MOST_ROWS_OPEN,
  );
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const options: PlotOptions = { width, style: { font: 'inherit' }, ...chart.draw(width) };
    const show = (marginLeft?: number): Element => {
      const drawn = plot({ ...options, marginLeft });
      // The table says it all to a screen reader, and in a better order.
      drawn.setAttribute('aria-hidden', 'true');
      chart.wire?.(drawn);
      holder.current?.replaceChildren(drawn);
      return drawn;
    };
    // A label that is cut off can lose its minus sign, so the plot makes room and is drawn again.
    const overhang = overhangOf(show(options.marginLeft));
    if (overhang > 0) show((options.marginLeft ?? 0) + overhang);
  }, [chart, width]);

  return (
    <figure class={main ? 'card whole main' : 'card'}>
      <figcaption>
        <h3>{title}</h3>
        {note && <p class="hint">{note}</p>}
        {chart.omitted && <p class="notice">{chart.omitted}</p>}
        {chart.key && (
          <ul class="key">
            {chart.key.map(([label, colour]) => (
              <li key={label}>
                <span style={{ background: colour }} /> {label}
              </li>
            ))}
          </ul>
        )}
        {chart.scale && <Scale ends={chart.scale} />}
      </figcaption>
      <div
        class="plot"
        ref={holder}
        role="img"
        aria-label={`${title}: a plot of the table that follows`}
      />
      {children}
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Table</summary>
        {open && <Table label={title} {...chart.table} />}
      </details>
    </figure>
  );
}
