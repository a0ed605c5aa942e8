export interface Style {
  readonly bars: boolean;
  readonly colour: boolean;
}

const BAR_WIDTH = 24;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** The first column is set to the left, and the others, being numbers, to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '),
  );
}

/** On a terminal, adds a bar to each line under the heading, the longest for the largest share. */
export function withBars(
  [heading, ...lines]: string[],
  shares: readonly number[],
  style: Style,
): string[] {
  const largest = Math.max(...shares);
  if (!style.bars || largest === 0) return [heading, ...lines];
  return [
    heading,
    ...lines.map((line, i) => {
      const eighths = Math.round((8 * BAR_WIDTH * shares[i]) / largest);
      const bar = `${'█'.repeat(eighths >> 3)}${EIGHTHS[eighths & 7]}`.trimEnd();
      return `${line}  ${style.colour ? `\x1b[36m${bar}\x1b[39m` : bar}`;
    }),
  ];
}

const MEANS: Record<string, string> = {
  rolls: 'rolls',
  playerScore: "Player's score",
  rivalScore: "Rival's score",
  goals: 'goals',
  firstHalfGoals: 'first-half goals',
  shots: 'shots',
  shotsOnTarget: 'on target',
};

export function meansLine(means: object, decimals: number): string {
  const parts = Object.entries(means).map(
    ([name, mean]) => `${MEANS[name]} ${mean.toFixed(decimals)}`,
  );
  return `Mean per game: ${parts.join(', ')}`;
}
