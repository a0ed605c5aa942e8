// Reads the JSON that `simulate --shard` writes. docs/sharding.md describes it.
import { spanOf, type Shard, type Tally } from '@oddsmith/montecarlo';
import { FORMAT } from './document.js';
import { InputError, quote } from './input.js';
import {
  simulated,
  simulationFor,
  type Simulated,
  type SimulateRequest,
  type Simulation,
} from './simulate.js';

type Json = Record<string, unknown>;

export interface Part {
  readonly file: string;
  readonly request: SimulateRequest;
  readonly simulation: Simulation;
  readonly trialsPlanned: number;
  readonly trials: number;
  readonly shard: Shard;
  readonly tally: Tally;
}

const SETTINGS = new Map([
  ['fortune', ['coins']],
  ['love', ['size', 'turns', 'strategy']],
  ['football', ['games', 'formations', 'ratings', 'sameSquads', 'squadRng']],
]);

export function refuse(file: string, reason: string): InputError {
  return new InputError('file', `${quote(file, Infinity)} ${reason}.`);
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null;
}

/** Whether `found` has all that `expected` has. Order and extra fields, which tools change, do not count. */
function agrees(expected: unknown, found: unknown): boolean {
  if (!isObject(expected)) return Number.isNaN(expected) ? found === null : expected === found;
  return isObject(found) && Object.keys(expected).every((key) => agrees(expected[key], found[key]));
}

function parse(file: string, text: string): Json {
  if (text.trim() === '')
    throw refuse(file, 'is empty: its run wrote nothing, so run that shard again');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const started = text.trimStart().startsWith('{');
    throw refuse(
      file,
      started
        ? 'is cut short or damaged: it is not one whole JSON document'
        : 'is not JSON; write parts with --shard K/N --format json',
    );
  }
  if (!isObject(json) || json.verb !== 'simulate' || !isObject(json.shard)) {
    throw refuse(file, 'is not a part; write parts with simulate --shard K/N --format json');
  }
  return json;
}

/** Throws whatever the cores throw if a field is not as it should be. */
function interpret(file: string, json: Json): Part {
  const settings = SETTINGS.get(json.game as string);
  if (!settings) throw new Error('unknown game');
  const keys = ['format', 'game', 'verb', ...settings, 'seed', 'rng'];
  const missing = keys.some(
    (key) => json[key] === undefined || (json[key] === null && key !== 'squadRng'),
  );
  if (missing || typeof json.seed !== 'string') throw new Error('missing setting');
  const request = Object.fromEntries(
    keys.map((key) => [key, json[key]]),
  ) as unknown as SimulateRequest;
  const { trialsPlanned, trials, shard, tally } = json as unknown as Required<Simulated>;
  // No trial is run, and the scalar engine needs no WebAssembly set up for each part.
  const simulation = simulationFor({ request, engine: 'scalar' });
  return { file, request, simulation, trialsPlanned, trials, shard, tally };
}

function addsUp(
  { request, simulation, trialsPlanned, trials, shard, tally }: Part,
  json: Json,
): boolean {
  const { start, end } = spanOf(trialsPlanned, simulation.blockSize, shard);
  const again = simulated(
    request,
    simulation,
    { trials: trialsPlanned, shard },
    { trials, complete: true, tally },
  );
  return (
    Object.values(tally).every((count) => Number.isSafeInteger(count) && count >= 0) &&
    trials === end - start &&
    trials === again.outcomes.reduce((sum, outcome) => sum + outcome.count, 0) &&
    agrees(again, json)
  );
}

export function readPart(file: string, text: string): Part {
  const json = parse(file, text);
  const shown = (value: unknown): string => (typeof value === 'number' ? String(value) : 'unknown');
  if (json.format !== FORMAT)
    throw refuse(file, `has format ${shown(json.format)}; this version reads format ${FORMAT}`);
  if (json.complete === false)
    throw refuse(file, 'is cut short: its run was interrupted, so run that shard again');
  try {
    const part = interpret(file, json);
    const { model } = part.simulation;
    if (json.model !== model)
      throw refuse(
        file,
        `is from model version ${shown(json.model)}; this version has model ${model}`,
      );
    if (addsUp(part, json)) return part;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw refuse(file, 'is damaged or was edited: its settings and counts do not fit together');
}
