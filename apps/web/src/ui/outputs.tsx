import { commandLine, toCsv, toJson, type Command, type Result } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { isCutShort } from '../run.js';
import { download } from './download.js';

/** A command that gives the numbers shown, and its result once there is one. */
export interface Output {
  readonly command: Command;
  readonly result?: Result;
  /** What must go before the command, such as its input. */
  readonly prefix?: string;
  /** Tells its files from those of the view's other outputs. */
  readonly label?: string;
}

const WRITERS = { json: toJson, csv: toCsv };

function isPartial({ result }: Output): boolean {
  return result !== undefined && isCutShort(result);
}

function Line({ command, result, prefix = '', label }: Output): JSX.Element {
  const name = [command.game.name, command.verbName, label].filter(Boolean).join('-');
  // A line may break between flags, but not after their dashes.
  const pieces = (prefix + commandLine(command)).split(/ (?=--)/);
  return (
    <div class="output">
      <code>{pieces.map((piece, i) => [i > 0 && ' ', <span>{piece}</span>])}</code>
      <div class="buttons">
        {Object.entries(WRITERS).map(([type, write]) => (
          <button
            key={type}
            type="button"
            disabled={!result}
            onClick={() => result && download(`${name}.${type}`, write(result))}
          >
            Download {type.toUpperCase()}
          </button>
        ))}
      </div>
    </div>
  );
}

interface Props {
  readonly outputs: readonly Output[];
  /** What they give, where a view has several such cards. */
  readonly subject?: string;
}

export function Outputs({ outputs, subject = 'numbers' }: Props): JSX.Element {
  const isWhole = outputs.every((output) => output.result && !isPartial(output));
  return (
    <section class="card outputs whole">
      <h3>{isWhole ? `The same ${subject} in a terminal` : 'The whole run in a terminal'}</h3>
      {outputs.some(isPartial) && (
        <p class="hint">
          This page and its downloads have only a part of that run, so their numbers differ from it.
        </p>
      )}
      {outputs.map((output, i) => (
        <Line key={i} {...output} />
      ))}
    </section>
  );
}
