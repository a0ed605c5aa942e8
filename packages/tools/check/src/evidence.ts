// Collects what the judges found in one output. Each requirement's status depends only on this.
import { listed, shortened, type Message } from '@oddsmith/kit';
import { groupedBy } from './groups.js';
import { reportOf, wordsOf, type Finding, type Report, type Status } from './report.js';

const LONGEST_QUOTE = 160;
const MOST_UNREAD_KINDS = 10;
const MOST_LINES_NAMED = 3;

/** What is known of one requirement. */
interface Known {
  /** The lines that show it to hold. */
  readonly held: number[];
  /** The lines that may affect the requirement, but could not be read. */
  readonly open: number[];
  isLacking: boolean;
}

export class Evidence<Id extends string> {
  readonly notes: Message[] = [];
  /** Reasons for a person to look, besides the requirements that are left open. */
  private readonly doubts: { readonly reason: string; readonly line: number }[] = [];
  private faults: { readonly id: Id; readonly finding: Finding }[] = [];
  private readonly known: Record<Id, Known>;
  /** Requirements that a known mistake breaks, or may break, without a finding of their own. */
  private readonly implied = new Map<Id, 'broken' | 'untested'>();
  private isCutShort = false;

  constructor(
    private readonly lines: readonly string[],
    private readonly ids: readonly Id[],
  ) {
    const entries = ids.map((id) => [id, { held: [], open: [], isLacking: false }]);
    this.known = Object.fromEntries(entries);
  }

  get hasFindings(): boolean {
    return this.faults.length > 0;
  }

  fail(id: Id, rule: string, line: number | null, ...sentences: (string | undefined)[]): void {
    const quoted = line === null ? '' : this.quote(line);
    const message = [quoted, ...sentences].filter(Boolean).join('\n');
    this.faults.push({ id, finding: { line, rule, message } });
  }

  /** Records a mistake in this requirement as the only cause of a finding, or one of several. */
  blame(id: Id, isOnlyCause: boolean): void {
    this.implied.set(id, isOnlyCause ? 'broken' : (this.implied.get(id) ?? 'untested'));
  }

  /** Records lines that were read and that meet the requirement. */
  holds(id: Id, read: readonly { readonly line: number }[]): void {
    for (const { line } of read) this.known[id].held.push(line);
  }

  /** Records lines that may affect the requirement, but could not be judged. */
  leaveOpen(id: Id, unread: readonly { readonly line: number }[]): void {
    for (const { line } of unread) this.known[id].open.push(line);
  }

  /** Records that required output was not found. `suspects` are unread lines that could be it. */
  lacks(id: Id, suspects: readonly { readonly line: number }[]): void {
    this.leaveOpen(id, suspects);
    this.known[id].isLacking = true;
  }

  /** Records a reason for a person to look at the output, from `line` on. */
  doubt(line: number, reason: string): void {
    this.doubts.push({ reason, line });
  }

  /** Discards findings from line `first` on, since they may not be the program's fault. */
  disregardFrom(first: number, reason: string): void {
    this.faults = this.faults.filter(({ finding }) => (finding.line ?? Infinity) < first);
    for (const id of this.ids) this.known[id] = { held: [], open: [], isLacking: false };
    this.notes.length = 0;
    this.doubt(first, reason);
    this.isCutShort = true;
  }

  isBroken(id: Id): boolean {
    return this.faults.some((fault) => fault.id === id);
  }

  /** Lists lines that were not understood. Lines that differ only in their numbers share a note. */
  listUnread(unread: readonly { readonly line: number }[]): void {
    const isBlamed = (line: number): boolean =>
      this.faults.some(({ finding }) => finding.line === line);
    const lines = inOrder(unread.map(({ line }) => line)).filter((line) => !isBlamed(line));
    const kinds = groupedBy(lines, (line) => this.quote(line).replace(/[\d.\s]+/g, ' '));
    for (const [first, ...others] of kinds.slice(0, MOST_UNREAD_KINDS)) {
      const alike = others.length > 0 ? `, and ${others.length} more like it` : '';
      this.notes.push(
        `Not understood, so not checked: line ${first}, "${this.quote(first)}"${alike}.`,
      );
    }
    const rest = kinds.slice(MOST_UNREAD_KINDS).flat();
    if (rest.length > 0)
      this.notes.push(
        `${rest.length} other lines were not understood either, from line ${rest[0]} on.`,
      );
  }

  /** `shownByAll` lists the requirements that every complete output should test. */
  report(
    shownByAll: readonly Id[],
    more: Partial<Pick<Report, 'unseen' | 'generator'>> = {},
  ): Report {
    const requirements = this.ids.map((id) => ({ id, status: this.statusOf(id) }));
    const inDoubt = this.ids.filter(
      (id) =>
        this.statusOf(id) === 'untested' &&
        (shownByAll.includes(id) || this.known[id].open.length > 0),
    );
    // A finding leaves much unjudged, which is no reason to ask for a review.
    const toReview = this.hasFindings || this.isCutShort ? [] : inDoubt;
    const findings = this.faults.map(({ finding }) => finding);
    return reportOf({
      findings,
      notes: this.notes,
      requirements,
      review: [...this.doubts.map(({ reason }) => reason), ...this.reasonsFor(toReview)],
      reviewLines: inOrder([
        ...this.doubts.map(({ line }) => line),
        ...toReview.flatMap((id) => this.known[id].open),
      ]),
      ...more,
    });
  }

  private statusOf(id: Id): Status {
    const { held, open, isLacking } = this.known[id];
    if (this.isBroken(id) || this.implied.get(id) === 'broken') return 'broken';
    if (open.length > 0 || (this.implied.has(id) && !isLacking)) return 'untested';
    if (isLacking) return 'missing';
    return held.length > 0 ? 'met' : 'untested';
  }

  /** Requirements that depend on the same unread lines share one reason. */
  private reasonsFor(ids: readonly Id[]): string[] {
    return groupedBy(ids, (id) => inOrder(this.known[id].open).join()).map((alike) => {
      const lines = inOrder(this.known[alike[0]].open);
      const named = lines
        .slice(0, MOST_LINES_NAMED)
        .map((line) => `line ${line}, "${this.quote(line)}"`);
      const more = lines.length > named.length ? [`${lines.length - named.length} more`] : [];
      const where = lines.length > 0 ? ` See ${[...named, ...more].join('; ')}.` : '';
      return `Could not check: ${listed(alike.map(wordsOf), 'and')}.${where}`;
    });
  }

  private quote(line: number): string {
    return shortened(this.lines[line - 1].trim().replaceAll('\t', ' '), LONGEST_QUOTE);
  }
}

function inOrder(lines: readonly number[]): number[] {
  return [...new Set(lines)].sort((a, b) => a - b);
}
