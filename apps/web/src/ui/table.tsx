import type { ComponentChild, JSX } from 'preact';

export interface TableData {
  readonly columns: readonly ComponentChild[];
  readonly rows: readonly (readonly ComponentChild[])[];
}

export function Table({
  label,
  columns,
  rows,
}: TableData & { readonly label: string }): JSX.Element {
  return (
    <div class="scroller" role="group" aria-label={`${label}, as a table`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells]) => (
            <tr>
              <th scope="row">{first}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A table from rows of which the first holds the headers. */
export function tableOf([columns, ...rows]: readonly (readonly string[])[]): TableData {
  return { columns, rows };
}
