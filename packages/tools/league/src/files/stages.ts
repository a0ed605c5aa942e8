// Classifies a game from the names of its round, stage and group.

export interface Stage {
  /** `split`, as in "Championship round" or "Cup", counts as league if no game is `league`. */
  readonly kind: 'league' | 'split' | 'knock-out';
  readonly round?: number;
  readonly group?: string;
}

const KNOCK_OUT =
  /play[\s-]?(off|out|in\b)|knock|final(?! (day|round|match|week))|\b(semis?|quarters?)\b|round.of.\d|last.\d|^1\/\d+$|(third|3rd).place|^[qs]f\d?$|liguilla|barrage/i;
const SPLIT =
  /\bcup\b|pokal|copa|coupe|friendl|champions|relegation|promotion|europ|qualif|prelim|meister|aufstieg|abstieg|split|(top|bottom).(six|6)/i;
const GROUP =
  /\b(?:group|gruppe|grupo|groupe|pool)[\s_]+(?!stage|phase)[\p{L}\d]+|apertura|clausura|\d° semestre/iu;
const ROUND = /(?<!\d)(\d{1,3})(?:\.0)?\D*$/;

/** Any of the three cells may be empty. */
export function stageOf(round: string, stage: string, group: string): Stage {
  const names = [round, stage, group].map((name) => name.replaceAll('_', ' '));
  if (names.some((name) => KNOCK_OUT.test(name))) return { kind: 'knock-out' };
  const number = Number(ROUND.exec(round.replace(GROUP, ''))?.[1]);
  return {
    kind: names.slice(0, 2).some((name) => SPLIT.test(name)) ? 'split' : 'league',
    round: number || undefined,
    group: group || GROUP.exec(`${stage}, ${round}`)?.[0],
  };
}
