/** The version of the JSON layout. Saved parts carry it, so it goes up only with a migration. */
export const FORMAT = 1;

export interface Head<Game extends string, Verb extends string> {
  readonly format: typeof FORMAT;
  readonly game: Game;
  readonly verb: Verb;
}

/** A request is the head of its JSON document: what was asked, with every default filled in. */
export function head<const Game extends string, const Verb extends string>(
  game: Game,
  verb: Verb,
): Head<Game, Verb> {
  return { format: FORMAT, game, verb };
}

export function toJson(document: object): string {
  // A list of numbers reads best on one line. Text cannot match: its line breaks are escaped.
  const joinLines = (list: string): string => list.replace(/\s+/g, '').replaceAll(',', ', ');
  return `${JSON.stringify(document, null, 2).replace(/\[\n[\s\d,]+\]/g, joinLines)}\n`;
}
