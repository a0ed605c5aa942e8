import { GAMES } from '@oddsmith/catalog';
import { quote, type Game } from '@oddsmith/kit';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useAddress, type Params } from './address.js';
import { capitalised } from './capitalised.js';
import { addressOf, remember } from './navigation.js';
import { LazyOwnGame } from './own/lazy.js';
import { OWN, OWN_TABS } from './own/tab.js';
import { Page } from './page.js';
import { Rules } from './ui/rules.js';
import { Tabs } from './ui/tabs.js';
import type { Place } from './view.js';
import { viewsOf } from './views.js';

const TABS = [...GAMES, OWN];
const FIRST_VIEW = 'simulate';

/** The view of that name, or else the first. */
function placeOf(game: Game, wanted: string | undefined): Place {
  const views = game === OWN ? OWN_TABS : viewsOf(game);
  return {
    game,
    views,
    verbName: Object.keys(views).find((name) => name === wanted) ?? FIRST_VIEW,
  };
}

export function App(): JSX.Element {
  const address = useAddress();
  const game = TABS.find(({ name }) => name === address.game) ?? GAMES[0];
  const place = placeOf(game, address.view);
  const { verbName, views } = place;
  const here: Params = { game: game.name, view: verbName };
  const unknown = Object.keys(here).find((key) => (address[key] ?? here[key]) !== here[key]);
  // Whatever the visitor does next leads to an address that has the game and the view right.
  const params = { ...here, ...address, ...here };
  remember(place, params);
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
          label="The games"
          tabs={TABS.map((to) => ({
            text: to.title,
            params: addressOf(placeOf(to, verbName), game.name),
            current: to === game,
          }))}
        />
        <Tabs
          label="The views"
          tabs={Object.keys(views).map((view) => ({
            text: capitalised(view),
            params: addressOf(placeOf(game, view)),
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
        <Rules key={game.name} game={game} params={params} />
        {game === OWN ? (
          <LazyOwnGame verbName={verbName} params={params} />
        ) : (
          <Page key={`${game.name} ${verbName}`} place={place} params={params} />
        )}
      </main>
      <footer>
        Everything is worked out in your browser, and nothing is uploaded. A link holds the
        settings, the seed and, once you have run it, the code of your own game, even if that came
        from a file. It holds only the names of files of results and squads.
      </footer>
    </>
  );
}
