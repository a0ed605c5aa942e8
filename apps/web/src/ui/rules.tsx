import type { Game } from '@oddsmith/kit';
import type { JSX } from 'preact';

export function Rules({ game }: { readonly game: Game }): JSX.Element {
  if (!game.rules) return <p class="about">{game.about}</p>;
  return (
    <details class="rules">
      <summary>
        <span class="about">{game.about}</span> <b>The rules</b>
      </summary>
      <ul class="card">
        {game.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}
