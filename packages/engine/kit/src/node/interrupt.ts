export const INTERRUPTED = 130;

/** Ctrl-C, a scheduler's time limit, and a terminal that was closed. */
export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const interruption = new AbortController();

function interrupt(): void {
  process.exitCode = INTERRUPTED;
  interruption.abort();
}

/** Makes `SIGNALS` set the exit code and abort the returned signal. Under npm each comes twice. */
export function onInterrupt(): AbortSignal {
  for (const name of SIGNALS) process.off(name, interrupt).on(name, interrupt);
  return interruption.signal;
}
