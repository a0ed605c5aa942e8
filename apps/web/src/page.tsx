// One view of one game: its settings, and beside them its result.
import { RANDOM, type Problem } from '@oddsmith/kit';
import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { amend, changed, type Params } from './address.js';
import { useFiles } from './dropped.js';
import { settingsKeyOf, useEdits } from './edits.js';
import { commandAt, problemsAt } from './fields.js';
import { ScreenContext } from './screen.js';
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
  const { held, complaints, loss, edit, reset } = useEdits(place, params);
  const [blamed, setBlamed] = useState<readonly Problem[]>([]);
  const blame = (problems: readonly Problem[]): void => {
    setBlamed(problems);
    onRefusal?.(problems);
  };
  useFiles();
  const inAddress = useMemo(
    () => problemsAt(place, params),
    [place.game, settingsKeyOf(place, params)],
  );
  const command = useMemo(
    () => (inAddress.length === 0 ? commandAt(place, params, verbName) : undefined),
    [inAddress],
  );

  // A link must hold the seed that was drawn, not the wish for one.
  const wantsSeed = params.seed === RANDOM;
  useLayoutEffect(() => void (wantsSeed && amend({ seed: createRng().seed })), [wantsSeed]);
  if (wantsSeed) return null;

  const form = changed(params, held);
  const inEdits = [...complaints, ...(Object.keys(held).length > 0 ? problemsAt(place, form) : [])];
  const refusals = command ? blamed : inAddress;
  return (
    <ScreenContext.Provider value={{ place, params, refusals, held: command ? inEdits : [], loss }}>
      <div class={inEdits.length > 0 ? 'page outdated' : 'page'}>
        <Settings
          form={form}
          problems={inEdits.length > 0 ? inEdits : refusals}
          notices={command?.notices ?? []}
          onChange={edit}
          onReset={reset}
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
    </ScreenContext.Provider>
  );
}
