// What the visitor changes in the form. Good edits go into the address, and bad ones are held back.
import { useState } from 'preact/hooks';
import { changed, visit, type Params } from './address.js';
import { changesFor, fieldsOf, problemsAt, textIn, type Field } from './fields.js';
import { addressOf } from './navigation.js';
import { forgetStopped } from './run.js';
import type { Place } from './view.js';

export interface Edits {
  /** Those that are not good yet. The last result stays up meanwhile. */
  readonly held: Params;
  /** The address of a game in progress that an edit has ended. */
  readonly ended?: Params;
  edit(field: Field, text: string, isTyping?: boolean): void;
  /** Puts every field of the view back to what it first showed. */
  reset(): void;
}

/** Differs whenever a field of the view does. */
export function settingsKeyOf(place: Place, params: Params): string {
  return JSON.stringify(fieldsOf(place).map(({ param }) => params[param]));
}

export function useEdits(place: Place, params: Params): Edits {
  // What is held belongs to one address. Back, or a link, leaves it behind.
  const [state, setState] = useState<Pick<Edits, 'held' | 'ended'> & { key?: string }>({
    held: {},
  });
  const isCurrent = state.key === settingsKeyOf(place, params);
  const held = isCurrent ? state.held : {};
  const { progress = '', hasMoves } = place.views.play;
  const ended = isCurrent && !params[progress] ? state.ended : undefined;
  const isGood = (edits: Params): boolean => problemsAt(place, changed(params, edits)).length === 0;

  function edit(field: Field, text: string, isTyping: boolean = false): void {
    const isChange = text !== textIn(params, field);
    const dependents = (isChange && field.dependents?.({ ...params, [field.param]: text })) || [];
    const blanks = dependents.filter((param) => params[param] || held[param]);
    const own = { ...Object.fromEntries(blanks.map((param) => [param, ''])), [field.param]: text };
    const all = { ...held, ...own };
    // One bad field does not keep the others waiting.
    const applied = [all, own].find(isGood);
    // Text that is half typed is no error yet.
    if (!applied && isTyping) return;
    const next = changed(params, changesFor(place, params, applied ?? {}));
    const isEnded = hasMoves && params[progress] && !next[progress];
    setState({
      key: settingsKeyOf(place, next),
      held: Object.fromEntries(
        Object.entries(all).filter(([param]) => !Object.hasOwn(applied ?? {}, param)),
      ),
      ended: isEnded ? addressOf({ ...place, verbName: 'play' }) : ended,
    });
    if (isChange && applied) forgetStopped();
    visit(next, isTyping ? field.param : undefined);
  }

  function reset(): void {
    setState({ held: {} });
    const own = [...fieldsOf(place).map(({ param }) => param), progress];
    visit(changed(params, Object.fromEntries(own.map((param) => [param, undefined]))));
  }
  return { held, ended, edit, reset };
}
