// One view of one game: its settings, and beside them its result.
import { RANDOM, type Problem } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { amend, changed, visit, type Params } from './address.js';
import { useFiles } from './dropped.js';
import { changesFor, commandAt, fieldsOf, problemsAt } from './fields.js';
import { Frame } from './ui/frame.js';
import { Settings } from './ui/settings.js';
import type { Place } from './view.js';

interface Props {
  readonly place: Place;
  readonly params: Params;
  /** Hears of what only the work itself could find wrong. */
  readonly onRefusal?: (problems: readonly Problem[]) => void;
}

export function Page({ place, params, onRefusal }: Props): JSX.Element | null {
  const { verbName, views } = place;
  const view = views[verbName];
  const fields = fieldsOf(place);
  const settingsKey = JSON.stringify(fields.map(({ name }) => params[name]));
  /** Edits that are not good yet. They stay out of the address, and the last result stays up. */
  const [held, setHeld] = useState({ settingsKey, edits: {} as Params });
  const [refusals, setRefusals] = useState<readonly Problem[]>([]);
  const blame = (problems: readonly Problem[]): void => {
    setRefusals(problems);
    onRefusal?.(problems);
  };
  useFiles();
  const edits = held.settingsKey === settingsKey ? held.edits : {};
  const inAddress = useMemo(() => problemsAt(place, params), [place.game, settingsKey]);
  const command = useMemo(
    () => (inAddress.length === 0 ? commandAt(place, params, verbName) : undefined),
    [inAddress],
  );

  // A link must hold the seed that was drawn, not the wish for one.
  const wantsSeed = params.seed === RANDOM;
  useLayoutEffect(() => void (wantsSeed && amend({ seed: createRng().seed })), [wantsSeed]);
  if (wantsSeed) return null;

  const edit = (name: string, text: string, isTyping: boolean = false): void => {
    const all = { ...edits, [name]: text };
    if (problemsAt(place, changed(params, all)).length > 0) {
      // Text that is half typed is no error yet.
      if (!isTyping) setHeld({ settingsKey, edits: all });
      return;
    }
    setHeld({ settingsKey, edits: {} });
    visit(changed(params, changesFor(place, params, all)), isTyping ? name : undefined);
  };
  const isHeld = Object.keys(edits).length > 0;
  const problems = isHeld ? problemsAt(place, changed(params, edits)) : inAddress;

  return (
    <div class={isHeld ? 'page outdated' : 'page'}>
      <Settings
        fields={fields}
        params={changed(params, edits)}
        problems={problems.length > 0 ? problems : refusals}
        notices={command?.notices ?? []}
        isHeld={isHeld && command !== undefined}
        onChange={edit}
      />
      {command ? (
        <view.Result
          command={command}
          commandFor={(name, changes) => commandAt(place, params, name, changes)}
          params={params}
          blame={blame}
        />
      ) : (
        <Frame
          headline={
            inAddress.length > 1
              ? 'Some settings need putting right.'
              : 'A setting needs putting right.'
          }
        />
      )}
    </div>
  );
}
