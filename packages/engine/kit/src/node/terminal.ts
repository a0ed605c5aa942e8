// The terminal as a host: where one command's result, notices, progress and dialogue go.
import { availableParallelism, totalmem } from 'node:os';
import type { Result } from '../game.js';
import type { Host } from '../host.js';
import { csvText } from '../output/csv.js';
import { mainTable, toJson, toText } from '../output/views.js';
import { problemText, quote, type Problem } from '../settings/problem.js';
import { threadsThatFit } from './address-space.js';
import { FILES } from './files.js';
import { onInterrupt } from './interrupt.js';
import { Progress } from './progress.js';
import { err, isTerminal, notice, out } from './streams.js';
import { messageText } from '../settings/message.js';

export const FORMATS = ['text', 'json', 'csv'] as const;

export type Format = (typeof FORMATS)[number];

const BAD_NEWS = 3;
/** The share of memory that a solver may use. Refusing is better than swapping or being killed. */
const SPARE_MEMORY = 0.8;
const MOST_UNSAID = 65_536;

export class Terminal {
  /** Notices are held back until the input is accepted, so that an error is the only line. */
  private waiting: string[] | null = [];
  private readonly noticed = new Set<string>();
  private readonly timings: string[] = [];
  private readonly progress = new Progress();
  /** Dialogue is buffered until the next wait, so that a flood of bad input is handled quickly. */
  private unsaid = '';
  private hasTold = false;
  private typed: AsyncIterator<string, undefined> | undefined;

  constructor(private readonly format: Format) {}

  host(startWorker: Host['startWorker']): Host {
    const signal = onInterrupt();
    return {
      signal,
      startWorker: (events) => {
        this.flush();
        return startWorker(events);
      },
      cores: Math.min(availableParallelism(), threadsThatFit()),
      mostBytes: SPARE_MEMORY * Math.min(totalmem(), process.constrainedMemory() || Infinity),
      progress: (done, partial) => {
        this.accept();
        this.progress.show(done, partial?.trials);
      },
      found: (text) => this.progress.showFound(text),
      notice: (message) => this.notice(messageText(message)),
      timing: (message) => this.timings.push(message),
      tell: (line) => this.tell(line),
      ask: () => this.ask(signal),
      isInteractive: () => process.stdin.isTTY === true,
      files: FILES,
    };
  }

  notice(message: string): void {
    if (this.noticed.has(message)) return;
    this.noticed.add(message);
    this.progress.clear();
    if (this.waiting) this.waiting.push(message);
    else notice(message);
  }

  noticeAll(problems: readonly Problem[]): void {
    for (const problem of problems) this.notice(problemText(problem));
  }

  /** Sets the heading, which is printed only if the verb goes on to call `tell`. */
  openDialogue(heading: string): void {
    this.unsaid = `${heading}\n`;
  }

  print(result: Result): void {
    const { verb, settings } = result.command;
    this.accept();
    this.flush();
    this.progress.clear();
    if (this.format === 'json') out(toJson(result));
    if (this.format === 'text' && !this.hasTold) {
      const bars = isTerminal(1);
      out(toText(result, { bars, colour: bars && !process.env.NO_COLOR }));
    }
    if (this.format === 'csv') {
      const table = mainTable(result);
      // The seed is a column of the CSV, so a table without rows would not show it.
      if (table.rows.length === 0 && 'seed' in settings) {
        notice(`No rows; the seed was ${quote(String(settings.seed), Infinity)}.`);
      }
      out(csvText(table));
    }
    this.timings.forEach(notice);
    if (verb.failed?.(result.data)) process.exitCode ??= BAD_NEWS;
  }

  close(): void {
    this.progress.clear();
    this.flush();
    if (this.typed) process.stdin.destroy();
  }

  private accept(): void {
    this.waiting?.forEach(notice);
    this.waiting = null;
  }

  private tell(line: string): void {
    this.accept();
    this.hasTold = true;
    this.unsaid += `${line}\n`;
    if (this.unsaid.length > MOST_UNSAID) this.flush();
  }

  private flush(): void {
    if (!this.hasTold || this.unsaid === '') return;
    const lines = this.unsaid;
    this.unsaid = '';
    this.progress.clear();
    (this.format === 'text' ? out : err)(lines);
  }

  private async ask(signal: AbortSignal): Promise<string | null> {
    this.flush();
    if (!this.typed) {
      this.typed = process.stdin.setEncoding('utf8')[Symbol.asyncIterator]();
      signal.addEventListener('abort', () => process.stdin.destroy());
    }
    try {
      return signal.aborted ? null : ((await this.typed.next()).value ?? null);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}
