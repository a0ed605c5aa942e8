import { gameNamed } from '@oddsmith/catalog';
import { serve } from '@oddsmith/kit';

const handle = serve(
  ({ name }) => gameNamed(name),
  (reply) => postMessage(reply),
);
addEventListener('message', (event) => handle(event.data));
