// The views of the code that was last run.
import { InputError, type Game, type Problem } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Params } from '../address.js';
import { Page } from '../page.js';
import { useRun } from '../run.js';
import { Refused } from '../ui/peek.js';
import { Status } from '../ui/status.js';
import { describeGame } from './describe.js';
import { viewsOfOwn } from './views.js';

interface Props {
  readonly code: string;
  readonly file: string;
  readonly verbName: string;
  readonly params: Params;
  readonly onLoad: (game: Game) => void;
  readonly onProblems: (problems: readonly Problem[]) => void;
}

export function Running({ code, file, verbName, params, onLoad, onProblems }: Props): JSX.Element {
  const loading = useRun(
    `describe ${file} ${code}`,
    (host) => describeGame(code, file, host),
    onProblems,
  );
  const [hasCrashed] = useErrorBoundary();
  const game = loading.value;
  const views = useMemo(() => game && viewsOfOwn(game), [game]);
  useLayoutEffect(() => game && onLoad(game), [game]);
  if (game && views && !hasCrashed)
    return (
      <Page
        key={verbName}
        place={{ game, verbName, views }}
        params={params}
        onRefusal={onProblems}
      />
    );
  const refusal = loading.error instanceof InputError && loading.error.message;
  return (
    <div class="headline">
      <Status {...loading} />
      {(refusal || hasCrashed) && (
        <Refused text={refusal || 'The game gave an answer that cannot be shown.'} />
      )}
    </div>
  );
}
