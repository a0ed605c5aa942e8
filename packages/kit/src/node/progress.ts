import { rateText } from '../simulate/verb.js';
import { err, isTerminal } from './streams.js';

const WIDTH = 24;
const REDRAW_MS = 120;
const CLEAR_LINE = '\r\x1b[K';

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A bar on stderr, if that is a terminal. Work that is soon over shows none. */
export class Progress {
  private readonly began = performance.now();
  private readonly wanted = isTerminal(2);
  private drawnAt = this.began;

  private isShown = false;

  private get seconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  show(done: number, trials?: number): void {
    if (!this.wanted || done <= 0 || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    this.isShown = true;
    const filled = Math.floor(done * WIDTH);
    const line = [
      `${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${Math.floor(100 * done)}%`,
      ...(trials === undefined ? [] : [rateText(trials, this.seconds)]),
      `${duration((this.seconds * (1 - done)) / done)} left`,
    ].join('  ');
    err(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.isShown) err(CLEAR_LINE);
    this.isShown = false;
  }
}
