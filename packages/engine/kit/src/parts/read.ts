// Reads the JSON that `simulate --shard` writes. docs/sharding.md describes it.
import { spanOf, type Shard, type Tally } from '@oddsmith/montecarlo';
import { readCommand } from '../command.js';
import type { Command, Game } from '../game.js';
import { documentOf, FORMAT } from '../output/views.js';
import { fieldsOf, textsIn } from '../settings/fields.js';
import { quote, refuseFile } from '../settings/problem.js';
import { gamesIn } from '../simulate/lengths.js';
import { simulated } from '../simulate/trials.js';
import type { Summarizer, Running, Simulated, Trials } from '../simulate/trials.js';
import { asPart } from './identity.js';

export type Json = Record<string, unknown>;

/** Finds the game that wrote a part. */
export type FindGame = (part: Json) => Game | undefined;

export interface Part {
  readonly file: string;
  readonly command: Command;
  readonly trials: Trials;
  readonly summarizer: Summarizer;
  /** The game's current model version, which may be later than the part's. */
  readonly modelToday: number;
  readonly data: Simulated & { readonly shard: Shard; readonly tally: Tally };
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null;
}

/**
 * Whether `found` contains everything in `expected`, except that `optional` fields may be absent.
 * Key order and extra fields are ignored, since other tools may change them.
 */
function agrees(expected: unknown, found: unknown, optional: readonly string[]): boolean {
  // JSON writes NaN and Infinity as null.
  const isUnwritable = typeof expected === 'number' && !Number.isFinite(expected);
  if (!isObject(expected)) return isUnwritable ? found === null : expected === found;
  if (!isObject(found)) return false;
  return Object.keys(expected).every(
    (key) =>
      (optional.includes(key) && !(key in found)) || agrees(expected[key], found[key], optional),
  );
}

function shown(value: unknown): string {
  return typeof value === 'number' ? String(value) : 'unknown';
}

function parse(file: string, text: string): Json {
  if (text.trim() === '') {
    throw refuseFile(file, 'is empty: its run wrote nothing, so run that shard again');
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const reason = text.trimStart().startsWith('{')
      ? 'is cut short or damaged: it is not one whole JSON document'
      : 'is not JSON; write parts with --shard K/N --format json';
    throw refuseFile(file, reason);
  }
  if (!isObject(json) || json.verb !== 'simulate' || !isObject(json.shard)) {
    throw refuseFile(file, 'is not a part; write parts with simulate --shard K/N --format json');
  }
  if (json.format !== FORMAT) {
    throw refuseFile(file, `has format ${shown(json.format)}; this version reads format ${FORMAT}`);
  }
  return json;
}

/** Rebuilds a part from its settings and tally. A malformed field may throw any kind of error. */
function remake(file: string, json: Json, game: Game): Part {
  const saved = json as unknown as Part['data'];
  const command = readCommand(
    game,
    'simulate',
    {
      ...textsIn(game.verbs.simulate.settings, json),
      trials: String(saved.trialsPlanned),
      shard: `${saved.shard.index}/${saved.shard.count}`,
      lengths: saved.lengths && 'yes',
      // No trial is run, and the scalar engine needs no WebAssembly set up for each part.
      engine: 'scalar',
    },
    { strict: true },
  );
  const settings = command.settings as Running;
  const trials = command.verb.trials as Trials;
  const today = trials.summarizer?.(settings, saved.basis) ?? trials.create(settings);
  const { outcomes, blockSize, summarize, counts, warnings } = today;
  // Merging plays no game, so an earlier model is accepted if the rebuilt part matches the file.
  const isEarlier = Number.isInteger(saved.model) && saved.model >= 1 && saved.model < today.model;
  const model = isEarlier ? saved.model : today.model;
  const summarizer = { model, outcomes, blockSize, summarize, counts, warnings };
  const data = asPart(
    command,
    simulated(trials, summarizer, settings, saved.basis, saved),
    saved.tally,
  );
  return { file, command, trials, summarizer, modelToday: today.model, data: data as Part['data'] };
}

function addsUp({ summarizer, data }: Part): boolean {
  const { start, end } = spanOf(data.trialsPlanned, summarizer.blockSize, data.shard);
  return (
    Object.values(data.tally).every((count) => Number.isSafeInteger(count) && count >= 0) &&
    data.trials <= end - start &&
    data.complete === (data.trials === end - start) &&
    data.trials === gamesIn(data.outcomes) &&
    data.trials === gamesIn(data.lengths ?? data.outcomes)
  );
}

function isUnchanged(part: Part, json: Json): boolean {
  const { verb, settings } = part.command;
  const remade = documentOf(part);
  // An older part may have no checksum, and may lack settings, which then take their defaults.
  return agrees(
    remade,
    {
      ...fieldsOf(verb.settings, settings),
      checksum: remade.checksum,
      ...json,
    },
    part.trials.laterFields ?? [],
  );
}

/** A standalone game knows fewer games than `oddsmith`, and an old version knows fewer fields. */
function refuseUnknown(file: string, what: string): Error {
  const advice = 'merge it with the command that wrote it';
  return refuseFile(file, `${what}, which this command does not know; ${advice}`);
}

export function readPart(file: string, text: string, findGame: FindGame): Part {
  const json = parse(file, text);
  let part: Part | undefined;
  let isUnknownGame = false;
  try {
    const game = findGame(json);
    isUnknownGame = !game && typeof json.game === 'string';
    part = game && remake(file, json, game);
    if (part && addsUp(part) && isUnchanged(part, json)) return part;
  } catch {
    // Any error means that the part cannot be used. The checks below work out why.
  }
  if (isUnknownGame) throw refuseUnknown(file, `is from the game ${quote(String(json.game))}`);
  if (part && part.modelToday !== json.model) {
    const reason = `is from model version ${shown(json.model)}; this version has model ${part.modelToday} and cannot read it. Unless it is damaged, the version that wrote it can merge it`;
    throw refuseFile(file, reason);
  }
  const unknownField = part && Object.keys(json).find((key) => !(key in documentOf(part)));
  if (unknownField) throw refuseUnknown(file, `has the field ${quote(unknownField)}`);
  throw refuseFile(file, 'is damaged or was edited: its settings and counts do not fit together');
}
