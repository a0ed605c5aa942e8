// Combines all the runs of a program into one report.
import { listed, messageText, say, type Message } from '@oddsmith/kit';
import { OUT_OF_STEP, reportOf, unreadable, unseenInAll, wordsOf } from '../report.js';
import type { Finding, Report, Requirement, Requirements, Status } from '../report.js';
import type { Run } from './runs.js';

/** Findings of truncated output. They are dropped if the run crashed or was stopped. */
const BREAKING_OFF = ['turns', 'games', 'rounds'];

function isRead({ report }: Run): boolean {
  return report !== undefined && report.verdict !== 'unreadable';
}

/**
 * Adds a crash, flood or timeout to the run's findings, unless our input may have caused it. `all`
 * lists every run of the same program.
 */
function settled(run: Run, _place: number, all: readonly Run[]): Run {
  const { report, finding } = run;
  // If a program plays with one input but never starts with another, it may have refused the other.
  const mayHaveRefused = report !== undefined && !isRead(run) && run.isTyped && all.some(isRead);
  const mayBeOurs = run.mayBeOurs || mayHaveRefused;
  if (mayHaveRefused && !finding) {
    const review = [`${OUT_OF_STEP}: no game was played.`];
    return { ...run, report: reportOf({ requirements: report.requirements, review }) };
  }
  if (!report || !finding || report.review.some((reason) => reason.startsWith(OUT_OF_STEP)))
    return { ...run, finding: undefined };
  const findings = report.findings.filter(({ rule }) => !BREAKING_OFF.includes(rule));
  const notes = isRead(run) ? report.notes : [];
  // A requirement that the run never reached is untested, and not missing from the program.
  const reached = report.requirements.map(({ id, status }) => ({
    id,
    status: status === 'missing' ? ('untested' as const) : status,
  }));
  if (!mayBeOurs)
    return {
      ...run,
      report: { ...report, notes, requirements: reached, findings: [...findings, finding] },
    };
  const reason = `${OUT_OF_STEP}, or it has a fault. ${finding.message.replaceAll('\n', ' ')}`;
  const requirements = report.requirements.map(({ id, status }) => ({
    id,
    status: status === 'broken' && findings.length > 0 ? status : ('untested' as const),
  }));
  return { ...run, report: reportOf({ findings, requirements, review: [reason] }) };
}

/** A mistake that appears in several runs is reported once. */
function findingsOf(runs: readonly Run[]): Finding[] {
  const findings: Finding[] = [];
  for (const { about, report } of runs) {
    const causeOf = ({ message }: Finding): string => message.slice(message.lastIndexOf('\n') + 1);
    const isNew = (one: Finding): boolean =>
      !findings.some(({ rule, message }) => rule === one.rule || message.includes(causeOf(one)));
    const own = report?.findings.filter(isNew) ?? [];
    const where = about ? `\nThis was in the run with ${about}.` : '';
    findings.push(...own.map((one) => ({ ...one, message: one.message + where })));
  }
  return findings;
}

/** Collects the runs' messages, labelled by run, dropping repeats that differ only in numbers. */
function gathered(runs: readonly Run[], saidIn: (run: Run) => readonly Message[]): Message[] {
  const gists = new Set<string>();
  return runs.flatMap((run) => {
    const gistOf = (one: Message): string => messageText(one).replace(/ See line .*|[\d.]+/g, '');
    const fresh = saidIn(run).filter((one) => !gists.has(gistOf(one)));
    for (const one of fresh) gists.add(gistOf(one));
    return fresh.map((one) => (run.about ? say`With ${run.about}: ${one}` : one));
  });
}

function notesOf({ report, failure = '' }: Run): readonly Message[] {
  return report?.notes ?? [failure];
}

function statusOf(id: string, runs: readonly Run[], { shownByAll }: Requirements): Status {
  const statuses = runs.flatMap(({ report, mayBeRefused }) => {
    const status = report?.requirements.find((one) => one.id === id)?.status ?? 'untested';
    // An optional run can break a requirement, but cannot meet it and need not test it.
    const isSlight =
      mayBeRefused &&
      (status === 'met' || (status === 'untested' && !report?.review.join().includes(wordsOf(id))));
    return isSlight ? [] : status;
  });
  const order: Status[] = shownByAll.includes(id)
    ? ['broken', 'missing', 'untested', 'met']
    : ['broken', 'missing', 'met'];
  return order.find((status) => statuses.includes(status)) ?? 'untested';
}

export function combined(all: readonly Run[], asked: Requirements): Report {
  const refused = all.filter((run) => run.mayBeRefused && !isRead(run));
  const runs = all.filter((run) => !refused.includes(run)).map(settled);
  const findings = findingsOf(runs);
  const failed = runs.filter(({ report }) => report?.findings.length);
  const doubts = gathered(runs, ({ report }) => report?.review ?? []).map(messageText);
  const notes = gathered(failed.length > 0 ? failed : runs, notesOf);
  if (failed.length + doubts.length === 0 && !runs.every(isRead))
    return unreadable(asked, ...notes);
  if (failed.length === 0)
    notes.push(
      ...refused.map(({ about }) => `The program seems to refuse ${about}, which is allowed.`),
    );

  const reports = runs.flatMap((run) => (isRead(run) && run.report) || []);
  const unseen = unseenInAll(reports);
  // Only a program must exercise every rule, because it can be rerun and a saved output cannot.
  const unproved = runs.some(({ isOfProgram }) => isOfProgram)
    ? unseen.filter((rule) => asked.restingOn?.(rule))
    : [];
  const judged = asked.ids.map((id) => ({ id, status: statusOf(id, runs, asked) }));
  const isUnproved = ({ id, status }: Requirement): boolean =>
    status === 'met' && unproved.some((rule) => asked.restingOn?.(rule) === id);
  const requirements = judged.map((one): Requirement =>
    isUnproved(one) ? { ...one, status: 'untested' } : one,
  );
  if (judged.some(isUnproved))
    doubts.push(
      `No run put these rules to the test: ${unproved.join('; ')}. A whole part 2 from a seed under 10,000 would settle it.`,
    );
  // A game's scripted runs together test every requirement, so an untested one needs review.
  const untested = requirements
    .filter(({ status }) => status === 'untested')
    .map(({ id }) => wordsOf(id));
  if (runs.length > 1 && untested.length > 0 && doubts.length === 0)
    doubts.push(`Could not check: ${listed(untested, 'and')}.`);
  const review = findings.length > 0 ? [] : doubts;
  const report = reportOf({
    findings,
    notes,
    unseen,
    requirements,
    review,
    // Line numbers would be ambiguous among the outputs of several runs.
    reviewLines: all.length === 1 && review.length > 0 ? runs[0].report?.reviewLines : [],
    generator: reports[0]?.generator,
  });
  return {
    ...report,
    complete: report.complete && reports.length > 0 && !runs.some(({ finding }) => finding),
  };
}
