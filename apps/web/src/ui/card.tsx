import type { ComponentChildren, JSX } from 'preact';
import { Table, type TableData } from './table.js';

interface Props extends TableData {
  readonly title: string;
  /** Takes a whole row. */
  readonly whole?: boolean;
  /** More classes, such as `lead`. */
  readonly look?: string;
  readonly children?: ComponentChildren;
}

/** A table under a title, and anything else under that. */
export function TableCard({ title, whole, look = '', children, ...table }: Props): JSX.Element {
  return (
    <section class={`card ${whole ? 'whole' : ''} ${look}`}>
      <h3>{title}</h3>
      <Table label={title} {...table} />
      {children}
    </section>
  );
}
