import { solveVerb } from '@oddsmith/kit';
import { citySettings, WORDING } from './settings.js';
import { solveCity, solveInWorker } from './tasks.js';

export const solveCommand = solveVerb({
  about: 'the chances of a strategy, and the best opening',
  example: '--size 3',
  settings: citySettings('optimal'),
  ...WORDING,
  run: (settings, work) => solveInWorker(solveCity, settings, work),
  details: ({ opening }) => (opening ? [`Opening point: ${opening.join(' ')}`] : []),
});
