import { GAMES } from '@oddsmith/catalog';
import { quote, type Game } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { changed, useAddress, type Params } from './address.js';
import { capitalised } from './fields.js';
import { LazyOwnGame, OWN } from './own/lazy.js';
import { Page } from './page.js';
import { Rules } from './ui/rules.js';
import { Tabs } from './ui/tabs.js';
import { viewsOf } from './views.js';

const TABS = [...GAMES, OWN];
const FIRST_VIEW = 'simulate';

/** Each game's address as the visitor left it. */
const left = new Map<string, Params>();

function linkTo(game: Game, from: Params, verbName: string): Params {
  const view = Object.hasOwn(viewsOf(game), verbName) ? verbName : FIRST_VIEW;
  return changed(left.get(game.name) ?? changed({}, { seed: from.seed }), {
    game: game.name,
    view,
  });
}

export function App(): JSX.Element {
  const address = useAddress();
  const game = TABS.find(({ name }) => name === address.game) ?? GAMES[0];
  const views = viewsOf(game);
  const verbName = Object.keys(views).find((name) => name === address.view) ?? FIRST_VIEW;
  const here: Params = { game: game.name, view: verbName };
  const unknown = Object.keys(here).find((key) => (address[key] ?? here[key]) !== here[key]);
  // Whatever the visitor does next leads to an address that has the game and the view right.
  const params = { ...here, ...address, ...here };
  left.set(game.name, params);
  useEffect(
    () => void (document.title = `${game.title}: ${verbName} · Oddsmith`),
    [game, verbName],
  );

  return (
    <>
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="32" height="32" /> Oddsmith
        </h1>
        <p>Play games of chance, simulate them millions of times, or solve them exactly.</p>
      </header>
      <div class="tabs">
        <Tabs
          label="Game"
          tabs={TABS.map((to) => ({
            text: to.title,
            params: linkTo(to, params, verbName),
            current: to === game,
          }))}
        />
        <Tabs
          label="View"
          tabs={Object.keys(views).map((view) => ({
            text: capitalised(view),
            params: { ...params, view },
            current: view === verbName,
          }))}
        />
      </div>
      <main>
        {unknown && (
          <p class="error" role="alert">
            There is no {unknown} {quote(address[unknown])}, so this is the default one.
          </p>
        )}
        <Rules key={game.name} game={game} />
        {game === OWN ? (
          <LazyOwnGame verbName={verbName} params={params} />
        ) : (
          <Page
            key={`${game.name} ${verbName}`}
            place={{ game, verbName, views }}
            params={params}
          />
        )}
      </main>
      <footer>
        Everything is worked out in your browser, and nothing is uploaded. The address holds the
        settings and the seed: share it, and the same result appears. Your files stay out of it.
      </footer>
    </>
  );
}
