import type { Result } from '@oddsmith/commands';
import { renderTournament } from '@oddsmith/football-core';
import { renderRounds, renderSeries } from '@oddsmith/fortune-core';
import type { Style } from './layout.js';
import { renderSimulated } from './simulated.js';
import { renderFormations, renderSolved } from './solved.js';
import { titleOf } from './title.js';

function body(result: Result, style: Style): string[] {
  if (result.verb === 'simulate') return renderSimulated(result, style);
  if (result.verb === 'solve') return renderSolved(result, style);
  if (result.verb === 'formations') return renderFormations(result);
  if (result.game === 'football') return ['', ...renderTournament(result, result)];
  // Love's text is its dialogue, which has been told by now.
  if (result.game === 'love') return [];
  return [
    ...(result.rounds > 0 ? ['', ...renderRounds(result)] : []),
    ...(result.games > 0 ? ['', ...renderSeries(result.series)] : []),
  ];
}

export function renderText(result: Result, style: Style): string[] {
  return [titleOf(result), ...body(result, style)];
}
