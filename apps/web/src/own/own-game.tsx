// The editor, and under it the views of the game that was last run. Only this part of the site loads CodeMirror.
import { InputError, type Problem } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { changed, visit, type Params } from '../address.js';
import { VIEWS as DEFAULT_VIEWS } from '../games/default/index.js';
import { DefaultSimulate } from '../games/default/simulate.js';
import { DefaultSolve } from '../games/default/solve.js';
import { Page } from '../page.js';
import { useRun } from '../run.js';
import { download } from '../ui/download.js';
import { Status } from '../ui/status.js';
import type { ViewProps, Views } from '../view.js';
import { describeGame, FILE } from './describe.js';
import { Editor } from './editor.js';
import { EXAMPLES, keep, kept, opening, putInLink } from './texts.js';
import { Vary } from './vary.js';

const VIEWS: Views = {
  play: {
    ...DEFAULT_VIEWS.play,
    fields: { strategy: { hint: 'human lets you choose' }, hint: { midGame: true } },
  },
  simulate: {
    fields: { trials: { initial: '100,000' } },
    fixed: { lengths: 'yes' },
    Result: (props: ViewProps) => (
      <DefaultSimulate {...props}>
        <Vary {...props} />
      </DefaultSimulate>
    ),
  },
  solve: {
    Result: (props: ViewProps) => (
      <DefaultSolve {...props}>
        <Vary {...props} />
      </DefaultSolve>
    ),
  },
};

interface Props {
  readonly verbName: string;
  readonly params: Params;
}

interface RunningProps extends Props {
  readonly text: string;
  readonly onProblems: (problems: readonly Problem[]) => void;
}

function Running({ text, verbName, params, onProblems }: RunningProps): JSX.Element {
  const loading = useRun(`describe ${text}`, (host) => describeGame(text, host), onProblems);
  const [hasCrashed] = useErrorBoundary();
  const game = loading.value;
  if (hasCrashed)
    return (
      <p class="error" role="alert">
        The game gave an answer that cannot be shown.
      </p>
    );
  if (game)
    return (
      <Page
        key={verbName}
        place={{ game, verbName, views: VIEWS }}
        params={params}
        onRefusal={onProblems}
      />
    );
  return (
    <>
      <Status {...loading} />
      {loading.error instanceof InputError && (
        <p class="error" role="alert">
          {loading.error.message}
        </p>
      )}
    </>
  );
}

export function OwnGame({ verbName, params }: Props): JSX.Element {
  const [{ shown, running }, setTexts] = useState(opening);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  /** A draft that a link or an example has put out of sight. */
  const [ownDraft] = useState(kept('draft'));
  useEffect(() => {
    const reopen = (): void => setTexts(opening());
    addEventListener('hashchange', reopen);
    return () => removeEventListener('hashchange', reopen);
  }, []);
  useEffect(() => void (running !== undefined && putInLink(running)), [running, params]);

  const edit = (text: string): void => {
    keep('draft', text);
    setTexts({ shown: text, running });
  };
  const run = (text: string, changes: Params): void => {
    keep('draft', text);
    keep('ran', text);
    setTexts({ shown: text, running: text });
    visit(changes);
  };
  const choices = new Map([
    ...EXAMPLES,
    ...(ownDraft && ![...EXAMPLES.values()].includes(ownDraft)
      ? [['my earlier draft', ownDraft] as const]
      : []),
  ]);
  const choose = (name: string): void => {
    const text = choices.get(name) as string;
    const fresh = changed({ game: params.game, view: params.view }, { seed: params.seed });
    if (EXAMPLES.has(name)) run(text, fresh);
    else edit(text);
  };
  const chosen = [...choices].find(([, text]) => text === shown)?.[0] ?? '';
  const state =
    running === undefined
      ? "This code came in a link, so it may be a stranger's. Read it first: nothing runs until you press Run."
      : shown === running
        ? ''
        : 'The results are those of the code as it was last run.';

  return (
    <>
      <section class="card" aria-label="The game's file">
        <div class="buttons bottom">
          <label class="field">
            Example
            <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
              <option value="" disabled>
                choose one
              </option>
              {[...choices.keys()].map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <button
            type="button"
            class="primary"
            onClick={() =>
              run(
                shown,
                changed(params, { typed: running === undefined ? params.typed : undefined }),
              )
            }
          >
            Run
          </button>
          <button type="button" onClick={() => download(FILE, shown)}>
            Download {FILE}
          </button>
        </div>
        <p class={state && 'notice'} role="status">
          {state}
        </p>
        <Editor
          text={shown}
          problem={shown === running ? problems.find(({ line }) => line) : undefined}
          onEdit={edit}
        />
      </section>
      {running !== undefined && (
        <Running
          key={running}
          text={running}
          verbName={verbName}
          params={params}
          onProblems={setProblems}
        />
      )}
    </>
  );
}
