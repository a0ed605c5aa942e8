// The editor, and beside it the views of the game that was last run. Only this part of the site loads CodeMirror.
import { decode, defaultText, settingsIn, type Game, type Problem } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { amend, amendHash, changed, visitWithHash, type Params } from '../address.js';
import { paramOf } from '../fields.js';
import { forget } from '../navigation.js';
import { forgetStopped } from '../run.js';
import { useDrop } from '../ui/drops.js';
import { Calls } from './calls.js';
import { setLatestName } from './drafts.js';
import { Editor } from './editor.js';
import { edited, hashOf, openAddress, openFile, ran, type Opened } from './opened.js';
import { Running } from './running.js';
import { Toolbar } from './toolbar.js';
import { answersParam } from './views.js';

/** It outlasts a visit to another game. */
let inTab: Opened | undefined;

interface Props {
  readonly verbName: string;
  readonly params: Params;
}

/** A field that was once set would hide a `default` that the author has since changed. */
function staleParams(before: Game, after: Game, params: Params): string[] {
  const [old, now] = [before, after].map(({ ownSettings = {} }) => settingsIn(ownSettings));
  return old.flatMap((was) => {
    const is = now.find(({ name }) => name === was.name);
    if (is) return defaultText(is) === defaultText(was) ? [] : paramOf(was.name);
    return [paramOf(was.name), ...(params.vary?.startsWith(`${was.name}=`) ? ['vary'] : [])];
  });
}

export function OwnGame({ verbName, params }: Props): JSX.Element {
  const [opened, setOpened] = useState(() => openAddress(params, inTab));
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  /** How many games were opened, and how often Run was pressed. */
  const [counts, setCounts] = useState({ opens: 0, runs: 0 });
  /** The game that loaded last, unless another has been opened since. */
  const loaded = useRef<Game | undefined>(undefined);
  const isOutdated = opened.running !== undefined && opened.running !== opened.text;
  inTab = opened;

  const replace = (next: Opened): void => {
    loaded.current = undefined;
    forget(params.game);
    setOpened(next);
    setCounts((now) => ({ ...now, opens: now.opens + 1 }));
  };
  useEffect(() => {
    const follow = (): void => {
      const next = openAddress(params, inTab);
      if (next !== inTab) replace(next);
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  useLayoutEffect(() => setLatestName(opened.name), [opened.name]);
  useEffect(() => amendHash(hashOf(inTab ?? opened)), [opened.running, opened.linked, params]);

  const open = (next: Opened): void => {
    replace(next);
    visitWithHash(
      changed({ game: params.game, view: params.view }, { seed: params.seed }),
      hashOf(next),
    );
  };
  const run = (): void => {
    const next = ran(opened);
    const answers = isOutdated ? { [answersParam(loaded.current)]: undefined } : {};
    forgetStopped();
    setOpened(next);
    visitWithHash(changed(params, answers), hashOf(next));
    setCounts({ ...counts, runs: counts.runs + 1 });
  };
  const onLoad = (game: Game): void => {
    const stale = loaded.current ? staleParams(loaded.current, game, params) : [];
    if (stale.length > 0) amend(Object.fromEntries(stale.map((param) => [param, undefined])));
    loaded.current = game;
  };
  const holder = useDrop(async ([{ file }]) =>
    open(openFile(file.name, await decode(new Uint8Array(await file.arrayBuffer())))),
  );

  return (
    <div class="own" ref={holder}>
      <section class="card" aria-label="The game's file">
        <Toolbar opened={opened} onOpen={open} onRename={setOpened} onRun={run} />
        <Editor
          key={counts.opens}
          text={opened.text}
          problem={opened.text === opened.running ? problems.find(({ line }) => line) : undefined}
          onEdit={(text) => setOpened((inTab = edited(inTab ?? opened, text)))}
        />
      </section>
      {opened.running !== undefined && (
        <div class={isOutdated ? 'result outdated' : 'result'}>
          {isOutdated && (
            <p class="notice">
              These results are of an earlier text. Press Run for the one in the editor.
            </p>
          )}
          <Running
            key={`${counts.runs} ${opened.running}`}
            code={opened.running}
            verbName={verbName}
            params={params}
            onLoad={onLoad}
            onProblems={setProblems}
          />
        </div>
      )}
      <section class="card help" aria-label="The table's calls">
        <Calls />
      </section>
    </div>
  );
}
