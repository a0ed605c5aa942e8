import { InputError } from '@oddsmith/commands';
import { createRng } from '@oddsmith/rng';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useAddress, type Go, type Params } from './address.js';
import { GAMES, VERBS } from './games.js';
import { Frame } from './ui/frame.js';
import { Settings } from './ui/settings.js';
import { Tabs } from './ui/tabs.js';
import { SEED, type View } from './view.js';

function tryToRead(view: View, params: Params): { request?: unknown; error?: InputError } {
  try {
    return { request: view.read(params) };
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}

/** Every field's value, and nothing else: a change of settings starts a game afresh. */
function settingsOf(view: View, address: Params): Params {
  return Object.fromEntries(
    view.fields.map(({ name, initial }) => [name, address[name] ?? initial]),
  );
}

function Page({
  view,
  place,
  address,
  go,
}: {
  view: View;
  place: Params;
  address: Params;
  go: Go;
}): JSX.Element {
  const [refusal, blame] = useState<InputError | undefined>(undefined);
  const settings = { ...place, ...settingsOf(view, address) };
  // A link must hold the seed that was drawn, not the wish for one.
  const drawnSeed = useMemo(() => createRng().seed, [address]);
  if (settings.seed === 'random') settings.seed = drawnSeed;
  const params = { ...settings, ...address, ...settings };
  const { request, error } = useMemo(() => tryToRead(view, params), [address]);
  useEffect(() => {
    if (Object.keys(settings).some((name) => address[name] !== settings[name])) go(params, true);
  }, [address]);

  return (
    <div class="page">
      <Settings
        fields={view.fields}
        params={params}
        error={error ?? refusal}
        onChange={({ name, midGame }, value) =>
          go({ ...(midGame ? params : settings), [name]: value })
        }
      />
      {error ? (
        <Frame headline="A setting needs putting right." />
      ) : (
        <view.Result request={request} params={params} go={go} blame={blame} />
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const [address, go] = useAddress();
  const game = GAMES.find(({ name }) => name === address.game) ?? GAMES[0];
  const verb = VERBS.find((name) => name === address.view) ?? 'simulate';
  const place = { game: game.name, view: verb };
  const [unknown, setUnknown] = useState(
    () => Object.entries(place).find(([key, value]) => (address[key] ?? value) !== value)?.[0],
  );
  useEffect(() => void (document.title = `${game.title}: ${verb} · Oddsmith`), [game, verb]);

  /** Settings carry over to another view of the game where they mean the same, and the seed always. */
  const linkTo = (to: typeof game, view: typeof verb): Params => {
    const kept = game.views[verb].fields.filter(
      (field) =>
        (field === SEED || to === game) &&
        to.views[view].fields.includes(field) &&
        field.name in address,
    );
    const carried = Object.fromEntries(kept.map(({ name }) => [name, address[name]]));
    return { game: to.name, view, ...settingsOf(to.views[view], carried) };
  };
  const leave: Go = (params) => {
    setUnknown(undefined);
    go(params);
  };

  return (
    <>
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="32" height="32" /> Oddsmith
        </h1>
        <p>Play three games of chance, simulate them millions of times, or solve them exactly.</p>
      </header>
      <div class="tabs">
        <Tabs
          label="Game"
          go={leave}
          tabs={GAMES.map((to) => ({
            text: to.title,
            params: linkTo(to, verb),
            current: to === game,
          }))}
        />
        <Tabs
          label="View"
          go={leave}
          tabs={VERBS.map((to) => ({ text: to, params: linkTo(game, to), current: to === verb }))}
        />
      </div>
      <main>
        {unknown && (
          <p class="error" role="alert">
            The address names a {unknown} that does not exist, so this is the default one.
          </p>
        )}
        <p class="about">{game.about}</p>
        <Page
          key={`${game.name} ${verb}`}
          view={game.views[verb]}
          place={place}
          address={address}
          go={go}
        />
      </main>
      <footer>
        Everything is worked out in your browser. The address holds the settings and the seed: share
        it, and the same result appears.
      </footer>
    </>
  );
}
