// What a judge has found so far in one output.
import { shortened, type Message } from '@oddsmith/kit';
import { groupedBy } from './groups.js';
import { reportOf, type Finding, type Report, type Status } from './report.js';

const LONGEST_QUOTE = 160;
const MOST_UNREAD_KINDS = 10;

export class Review<Id extends string> {
  readonly findings: Finding[] = [];
  readonly notes: Message[] = [];
  private readonly statuses = new Map<Id, Status>();

  /** `ids` are the game's requirements. Each is untested until something is said of it. */
  constructor(
    private readonly lines: readonly string[],
    private readonly ids: readonly Id[],
  ) {}

  fail(id: Id, rule: string, line: number | null, ...sentences: (string | undefined)[]): void {
    const message = [line === null ? '' : this.quote(line), ...sentences]
      .filter(Boolean)
      .join('\n');
    this.findings.push({ line, rule, message });
    this.statuses.set(id, 'broken');
  }

  /** What is broken stays so. */
  mark(status: Status, ...ids: Id[]): void {
    for (const id of ids) if (!this.isBroken(id)) this.statuses.set(id, status);
  }

  /** Whether anything has been said of it. */
  has(id: Id): boolean {
    return this.statuses.has(id);
  }

  isBroken(id: Id): boolean {
    return this.statuses.get(id) === 'broken';
  }

  /** Lists lines that were not understood. Those that differ only in their numbers are one note. */
  listUnread(lines: readonly number[]): void {
    const inOrder = [...new Set(lines)].sort((a, b) => a - b);
    const kinds = groupedBy(inOrder, (line) => this.quote(line).replace(/[\d.\s]+/g, ' '));
    for (const [first, ...others] of kinds.slice(0, MOST_UNREAD_KINDS)) {
      const alike = others.length > 0 ? `, and ${others.length} more like it` : '';
      this.notes.push(
        `Not understood, so not checked: line ${first}, "${this.quote(first)}"${alike}.`,
      );
    }
    const rest = kinds.slice(MOST_UNREAD_KINDS).flat();
    if (rest.length > 0)
      this.notes.push(`Nor were ${rest.length} other lines understood, from line ${rest[0]} on.`);
  }

  report(more: Partial<Pick<Report, 'unseen' | 'generator'>>): Report {
    const requirements = this.ids.map((id) => ({
      id,
      status: this.statuses.get(id) ?? 'untested',
    }));
    return reportOf({ findings: this.findings, notes: this.notes, requirements, ...more });
  }

  private quote(line: number): string {
    return shortened(this.lines[line - 1].trim().replaceAll('\t', ' '), LONGEST_QUOTE);
  }
}
