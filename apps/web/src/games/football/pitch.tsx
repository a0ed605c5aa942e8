import type { Pair, Player, Position } from '@oddsmith/football-core';
import type { JSX } from 'preact';

const LINES: readonly Position[] = ['goalkeeper', 'defender', 'midfielder', 'attacker'];
/** A longer line has no room for names on a phone. */
const MOST_NAMED = 5;

function Shirt({ name, position, health, skills }: Player): JSX.Element {
  const ratings = Object.entries(skills).map((rating) => rating.join(' '));
  const about = `${name}, ${position}: ${ratings.join(', ')}, health ${health}`;
  return (
    <div class="shirt" role="img" aria-label={about} title={about}>
      <b>
        {Object.values(skills).map((rating) => (
          <span>{rating}</span>
        ))}
      </b>
      <span class="health">
        <span style={{ width: `${health}%` }} />
      </span>
      {health}
      <span class="surname">{name.split(' ').at(-1)}</span>
    </div>
  );
}

interface Props {
  readonly names: readonly string[];
  readonly lineUps: Pair<readonly Player[]>;
}

export function Pitch({ names, lineUps }: Props): JSX.Element {
  return (
    <div class="pitch">
      {lineUps.map((players, team) => (
        <div key={team} class={`half team${team + 1}`} role="group" aria-label={names[team]}>
          {LINES.map((position) => {
            const line = players.filter((player) => player.position === position);
            return (
              <div key={position} class={line.length > MOST_NAMED ? 'line crowded' : 'line'}>
                {line.map((player) => (
                  <Shirt {...player} />
                ))}
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
