import type { Message } from '@oddsmith/kit';

/** Receives the notices and warnings that arise while a competition is being worked out. */
export interface Remarks {
  /** For what was assumed or left out, and is likely to be right. */
  notice(message: Message): void;
  /** For what may make the forecast wrong. Warnings are saved in parts, so they have no paths. */
  warn(message: Message): void;
}

/** Remarks that collect their warnings, starting with the warnings from reading the files. */
export interface KeptRemarks extends Remarks {
  readonly warnings: readonly Message[];
}

export function keptRemarks(notice: Remarks['notice'], first: readonly Message[]): KeptRemarks {
  const warnings = [...first];
  return { notice, warnings, warn: (message) => void warnings.push(message) };
}
