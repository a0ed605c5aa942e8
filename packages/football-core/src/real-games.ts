/**
 * Real football: 10,660 matches of the Premier League, Bundesliga and La Liga, 2015/16 to 2024/25.
 * From football-data.co.uk, through the datasets/football-datasets collection (PDDL 1.0).
 */
export const LEAGUE: {
  readonly shots: number;
  readonly shotsOnTarget: number;
  readonly firstHalfShare: number;
  /** Matches by the higher score and then the lower, whoever was at home. */
  readonly matches: readonly (readonly number[])[];
} = {
  shots: 24.9,
  shotsOnTarget: 8.8,
  firstHalfShare: 0.444,
  matches: [
    [705],
    [1717, 1247],
    [1295, 1624, 564],
    [713, 794, 467, 107],
    [329, 321, 184, 80, 14],
    [133, 129, 66, 16, 5],
    [46, 38, 19, 7, 1],
    [12, 10, 3],
    [7, 2, 1],
    [3],
    [0, 0, 1],
  ],
};

/** Shares of games by scoreline, with 2-1 and 1-2 both counted as `2-1`. */
export function unorderedShares(
  scorelines: readonly { goals: readonly number[]; count: number }[],
): Map<string, number> {
  const games = scorelines.reduce((sum, { count }) => sum + count, 0);
  const shares = new Map<string, number>();
  for (const { goals, count } of scorelines) {
    const score = `${Math.max(...goals)}-${Math.min(...goals)}`;
    shares.set(score, (shares.get(score) ?? 0) + count / games);
  }
  return shares;
}

/** The same for the real matches. */
export function leagueShares(): Map<string, number> {
  return unorderedShares(
    LEAGUE.matches.flatMap((row, high) => row.map((count, low) => ({ goals: [high, low], count }))),
  );
}

/** Total variation distance: half the sum of the differences in share. */
export function distanceBetween(
  a: ReadonlyMap<string, number>,
  b: ReadonlyMap<string, number>,
): number {
  const scores = [...new Set([...a.keys(), ...b.keys()])];
  return (
    scores.reduce((sum, score) => sum + Math.abs((a.get(score) ?? 0) - (b.get(score) ?? 0)), 0) / 2
  );
}
