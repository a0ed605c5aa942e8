import { createRng } from '@oddsmith/rng';
import { playRounds, playSeries } from '../src/play.js';
import { renderRounds, renderSeries } from '../src/text.js';

const { seed } = createRng();
const rounds = renderRounds(playRounds(createRng(seed)));
const series = renderSeries(playSeries(createRng(seed)));
console.log([`House of Fortune (seed ${seed})`, '', ...rounds, '', ...series].join('\n'));
