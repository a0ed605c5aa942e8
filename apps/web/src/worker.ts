import { serve } from '@oddsmith/game/kit';
import { gameNamed } from '@oddsmith/games';

const handle = serve(
  ({ name }) => gameNamed(name),
  (reply) => postMessage(reply),
);
addEventListener('message', (event) => handle(event.data));
