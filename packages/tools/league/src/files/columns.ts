/** The columns that a results file can have, as `--columns` names them. */
export const COLUMN_KEYS = [
  'home',
  'away',
  'score',
  'homeGoals',
  'awayGoals',
  'homeShots',
  'awayShots',
  'homeOnTarget',
  'awayOnTarget',
  'homeXg',
  'awayXg',
  'season',
  'date',
  'round',
  'stage',
  'group',
  'division',
  'neutral',
  'status',
] as const;
export type ColumnKey = (typeof COLUMN_KEYS)[number];

/** The headers given with `--columns`. An empty header means that the file lacks that column. */
export type ColumnNames = Readonly<Partial<Record<ColumnKey, string>>>;
