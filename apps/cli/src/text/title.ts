import { quote, type LovePlay, type Result } from '@oddsmith/commands';

const NAMES = { football: 'Football', love: 'Love Triangle', fortune: 'House of Fortune' };

function settingsOf(result: Result | LovePlay): string {
  if (result.verb === 'play') return '';
  if (result.game === 'fortune') return `: coins ${result.coins.join()}`;
  if (result.game === 'love')
    return `: size ${result.size}, turns ${result.turns}, ${result.strategy} strategy`;
  if (result.verb === 'formations')
    return `: every formation of equal players against ${result.against.join('-')}`;
  const sides = result.formations.map((formation, team) => {
    const range = result.ratings[team];
    return `${formation.join('-')}${range ? ` rated ${range.join('-')}` : ''}`;
  });
  const games =
    result.verb === 'solve'
      ? ''
      : `, games ${result.games}, ${result.sameSquads ? 'same' : 'fresh'} squads`;
  return `: ${sides.join(' against ')}${games}`;
}

/** The first line of every report: the game, its settings and its seed. */
export function titleOf(result: Result | LovePlay): string {
  const title = NAMES[result.game] + settingsOf(result);
  if (!('seed' in result)) return title;
  const seed = /^[\w.-]+$/.test(result.seed) ? result.seed : quote(result.seed, Infinity);
  return `${title} (seed ${seed}, rng ${result.rng})`;
}
