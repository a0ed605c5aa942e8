import { rateText } from '../simulate/verb.js';
import { err, isTerminal } from './streams.js';

const WIDTH = 24;
const REDRAW_MS = 120;
const CLEAR_LINE = '\r\x1b[K';

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A progress bar on stderr, shown only on a terminal and not for very short work. */
export class Progress {
  private readonly began = performance.now();
  private readonly wanted = isTerminal(2);
  private drawnAt = this.began;
  /** When the size of the work became known. The time left is estimated from the pace since. */
  private sizedAt = this.began;
  private isShown = false;

  show(done: number, trials?: number): void {
    if (done <= 0 || !this.isDue()) return;
    const seconds = (performance.now() - this.sizedAt) / 1000;
    const filled = Math.floor(done * WIDTH);
    this.draw([
      `${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${Math.floor(100 * done)}%`,
      ...(trials === undefined ? [] : [rateText(trials, seconds)]),
      `${duration((seconds * (1 - done)) / done)} left`,
    ]);
  }

  /** Shows text instead of a bar, for work whose size is not known. */
  showFound(text: string): void {
    this.sizedAt = performance.now();
    if (this.isDue()) this.draw([`${text} after ${duration((this.sizedAt - this.began) / 1000)}`]);
  }

  clear(): void {
    if (this.isShown) err(CLEAR_LINE);
    this.isShown = false;
  }

  private isDue(): boolean {
    return this.wanted && performance.now() - this.drawnAt >= REDRAW_MS;
  }

  private draw(parts: readonly string[]): void {
    this.drawnAt = performance.now();
    this.isShown = true;
    err(CLEAR_LINE + parts.join('  ').slice(0, (process.stderr.columns || 80) - 1));
  }
}
