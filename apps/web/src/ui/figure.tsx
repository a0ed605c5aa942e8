import { plot, type PlotOptions } from '@observablehq/plot';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Table, type TableData } from './table.js';

export interface Chart {
  /** The plot for a width in pixels. */
  draw(width: number): PlotOptions;
  readonly table: TableData;
  /** What each colour stands for. */
  readonly key?: readonly (readonly [label: string, colour: string])[];
}

interface Props {
  readonly title: string;
  readonly note?: string;
  readonly chart: Chart;
  /** Takes a whole row, with its table showing. */
  readonly main?: boolean;
}

export function Figure({ title, note, chart, main = false }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [open, setOpen] = useState(main);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const drawn = plot({ width, style: { font: 'inherit' }, ...chart.draw(width) });
    // The table says it all to a screen reader, and in a better order.
    drawn.setAttribute('aria-hidden', 'true');
    holder.current?.replaceChildren(drawn);
  }, [chart, width]);

  return (
    <figure class={main ? 'card whole main' : 'card'}>
      <figcaption>
        <h3>{title}</h3>
        {note && <p class="hint">{note}</p>}
        {chart.key && (
          <ul class="key">
            {chart.key.map(([label, colour]) => (
              <li key={label}>
                <span style={{ background: colour }} /> {label}
              </li>
            ))}
          </ul>
        )}
      </figcaption>
      <div
        class="plot"
        ref={holder}
        role="img"
        aria-label={`${title}: a plot of the table that follows`}
      />
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Table</summary>
        {open && <Table label={title} {...chart.table} />}
      </details>
    </figure>
  );
}
