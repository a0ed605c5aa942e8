// What the visitor changes in the form. Good edits go into the address, and bad ones are held back.
import { listed, type Problem } from '@oddsmith/kit';
import { useState } from 'preact/hooks';
import { changed, visit, type Params } from './address.js';
import { changesFor, fieldsOf, problemsAt, textIn, type Field } from './fields.js';
import { addressOf } from './navigation.js';
import { forgetStopped } from './run.js';
import type { How, Place } from './view.js';

/** Something that an edit has taken away, with the address that still has it. */
export interface Loss {
  readonly text: string;
  readonly before: Params;
}

export interface Edits {
  /** Those that are not good yet. The last result stays up meanwhile. */
  readonly held: Params;
  /** Problems with text that a control keeps to itself, such as one bad seat among good ones. */
  readonly complaints: readonly Problem[];
  readonly loss?: Loss;
  edit(field: Field, text: string, how?: How): void;
  /** Puts every field of the view back to what it first showed. */
  reset(): void;
}

type State = Pick<Edits, 'held' | 'complaints' | 'loss'> & { readonly key?: string };

const UNEDITED: State = { held: {}, complaints: [] };

/** Differs whenever a field of the view does. */
export function settingsKeyOf(place: Place, params: Params): string {
  return JSON.stringify(fieldsOf(place).map(({ param }) => params[param]));
}

export function useEdits(place: Place, params: Params): Edits {
  // What is held belongs to one address. Back, or a link, leaves it behind.
  const [state, setState] = useState(UNEDITED);
  const current = state.key === settingsKeyOf(place, params) ? state : UNEDITED;
  const { held, complaints } = current;
  const { progress = '', hasMoves } = place.views.play;
  // Once another game has begun, the one that was ended is no longer offered.
  const loss =
    current.loss?.before[progress] && hasMoves && params[progress] ? undefined : current.loss;
  const isGood = (edits: Params): boolean => problemsAt(place, changed(params, edits)).length === 0;

  /** What going to `next` takes away. `cleared` are fields that the visitor did not change. */
  function lossAt(next: Params, cleared: readonly string[]): Loss | undefined {
    if (hasMoves && params[progress] && !next[progress]) {
      const text = 'The new settings have ended the game that you were playing.';
      return { text, before: addressOf({ ...place, verbName: 'play' }) };
    }
    const labels = fieldsOf(place)
      .filter(({ param }) => cleared.includes(param) && params[param] && !next[param])
      .map(({ label }) => `“${label}”`);
    if (labels.length === 0) return loss;
    return { text: `That change has also cleared ${listed(labels, 'and')}.`, before: params };
  }

  function edit(field: Field, text: string, { isTyping, complaint }: How = {}): void {
    const isChange = text !== textIn(params, field);
    const after = { ...params, [field.param]: text };
    const dependents = (isChange && field.dependents?.(after, params)) || [];
    const blanks = dependents.filter((param) => params[param] || held[param]);
    const own = { ...Object.fromEntries(blanks.map((param) => [param, ''])), [field.param]: text };
    const all = { ...held, ...own };
    // One bad field does not keep the others waiting.
    const applied = [all, own].find(isGood);
    // Text that is half typed is no error yet.
    if (!applied && isTyping) return;
    const next = changed(params, changesFor(place, params, applied ?? {}));
    setState({
      key: settingsKeyOf(place, next),
      held: Object.fromEntries(
        Object.entries(all).filter(([param]) => !Object.hasOwn(applied ?? {}, param)),
      ),
      complaints: [
        ...complaints.filter(({ setting }) => setting !== field.name),
        ...(complaint ? [{ setting: field.name, text: complaint }] : []),
      ],
      loss: lossAt(next, blanks),
    });
    if (isChange && applied) forgetStopped();
    visit(next, isTyping ? field.param : undefined);
  }

  function reset(): void {
    const fields = fieldsOf(place);
    const usual = Object.fromEntries(fields.map(({ param, shown }) => [param, shown]));
    // As with any edit, a game in progress ends only if a setting that it depends on changes.
    const next = changed(params, {
      ...changesFor(place, params, usual),
      ...Object.fromEntries(fields.map(({ param }) => [param, undefined])),
    });
    const files = fields.filter(({ kind }) => kind.isFile).map(({ param }) => param);
    setState({ ...UNEDITED, key: settingsKeyOf(place, next), loss: lossAt(next, files) });
    visit(next);
  }
  return { held, complaints, loss, edit, reset };
}
