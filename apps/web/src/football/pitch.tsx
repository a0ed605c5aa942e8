import type { Pair, Player, Position } from '@oddsmith/football-core';
import type { JSX } from 'preact';

const LINES: readonly Position[] = ['goalkeeper', 'defender', 'midfielder', 'attacker'];

function Shirt({ name, position, health, skills }: Player): JSX.Element {
  const ratings = Object.entries(skills).map((rating) => rating.join(' '));
  const about = `${name}, ${position}: ${ratings.join(', ')}, health ${health}`;
  return (
    <div class="shirt" role="img" aria-label={about} title={about}>
      <b>{Object.values(skills).join('/')}</b>
      <span class="health">
        <span style={{ width: `${health}%` }} />
      </span>
      {name.split(' ')[1]}
    </div>
  );
}

export function Pitch({
  names,
  lineUps,
}: {
  readonly names: readonly string[];
  readonly lineUps: Pair<readonly Player[]>;
}): JSX.Element {
  return (
    <div class="pitch">
      {lineUps.map((players, team) => (
        <div key={team} class={`half team${team + 1}`} role="group" aria-label={names[team]}>
          {LINES.map((line) => (
            <div key={line} class="line">
              {players
                .filter((player) => player.position === line)
                .map((player) => (
                  <Shirt key={player.name} {...player} />
                ))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
