import type { ComponentChildren, JSX } from 'preact';
import { Table, type TableData } from './table.js';

interface Props extends TableData {
  readonly title: string;
  /** Takes a whole row. */
  readonly whole?: boolean;
  readonly children?: ComponentChildren;
}

/** A table under a title, and anything else under that. */
export function TableCard({ title, whole, children, ...table }: Props): JSX.Element {
  return (
    <section class={whole ? 'card whole' : 'card'}>
      <h3>{title}</h3>
      <Table label={title} {...table} />
      {children}
    </section>
  );
}
