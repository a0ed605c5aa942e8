import type { Game } from '@oddsmith/kit';
import type { JSX } from 'preact';
import type { Params } from '../address.js';

export function Rules({
  game,
  params,
}: {
  readonly game: Game;
  readonly params: Params;
}): JSX.Element {
  const rules = game.rulesWith?.(params) ?? game.rules;
  if (!rules) return <p class="about">{game.about}</p>;
  return (
    <details class="rules">
      <summary>
        <span class="about">{game.about}</span> <b>The rules</b>
      </summary>
      <ul class="card">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}
