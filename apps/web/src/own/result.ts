// What `solve` and `simulate` give for a game of one's own, seen one result at a time.
import type { OwnSimulated, OwnSolved } from '@oddsmith/game/rules';

export type OwnResult = OwnSolved | OwnSimulated;

/** The names of a game's several results. A plain outcome is one result, which has no name. */
export function resultNames({ marginals }: OwnResult): (string | undefined)[] {
  return marginals?.map(({ name }) => name) ?? [undefined];
}

/** The same data, with the values of the named result as its outcomes. */
export function ofResult(data: OwnResult, result: string | undefined): OwnResult {
  const { outcomes } = data.marginals?.find(({ name }) => name === result) ?? data;
  return { ...data, outcomes } as OwnResult;
}

export function isAllNumbers({ outcomes }: OwnResult): boolean {
  return outcomes.every((outcome) => outcome.atLeast !== undefined);
}
