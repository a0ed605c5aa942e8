import { createRng } from '@oddsmith/rng';
import { playTournament } from '../src/play.js';
import { renderTournament } from '../src/text.js';

const rng = createRng();
const report = renderTournament(playTournament(rng, { games: 4 }));
console.log([`Football (seed ${rng.seed})`, '', ...report].join('\n'));
