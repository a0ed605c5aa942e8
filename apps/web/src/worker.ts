import { serve } from '@oddsmith/commands';

const handle = serve((reply) => postMessage(reply));
addEventListener('message', (event) => handle(event.data));
