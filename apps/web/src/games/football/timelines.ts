import { dot, lineY } from '@observablehq/plot';
import type { PlayedGame, Tournament } from '@oddsmith/football-core';
import { withCommas } from '@oddsmith/rng/figures';
import { across, BLUE, MARGINS, ORANGE, upwards } from '../../plots/style.js';
import type { Chart } from '../../ui/figure.js';

const COLOURS = [BLUE, ORANGE];
/** With more games than this, the fall in each game and the rise after it would run together. */
const MOST_GAMES_IN_DETAIL = 15;

interface Moment {
  readonly day: number;
  readonly label: string;
  readonly values: readonly number[];
}

/** One line for each team, with a dot on the latest day. The second line is dashed. */
function timeline(
  { teams, days }: Tournament,
  label: string,
  moments: readonly Moment[],
  most?: number,
): Chart {
  return {
    draw: (width) => ({
      ...MARGINS,
      height: 240,
      x: across('Day', {
        domain: [1, Math.max(2, days.length)],
        ticks: Math.max(1, Math.min(days.length - 1, width / 90)),
        tickFormat: 'd',
      }),
      y: upwards(label, {
        grid: true,
        zero: true,
        domain: most ? [0, most] : undefined,
        tickFormat: '~s',
        ticks: 5,
      }),
      marks: [
        ...COLOURS.flatMap((colour, team) => {
          const place = { x: 'day', y: (moment: Moment) => moment.values[team] };
          return [
            lineY(moments, {
              ...place,
              stroke: colour,
              strokeWidth: 2,
              strokeDasharray: team === 1 ? '5 3' : undefined,
            }),
            dot(moments.slice(-1), { ...place, fill: colour }),
          ];
        }),
      ],
    }),
    key: teams.map(({ name }, team) => [name, COLOURS[team]]),
    table: {
      columns: ['Day', ...teams.map(({ name }) => name)],
      rows: moments.map((moment) => [
        moment.label,
        ...moment.values.map((value) => withCommas(Math.round(value))),
      ]),
    },
  };
}

export function healthChart(tournament: Tournament): Chart {
  const mean = (health: readonly number[]): number =>
    health.reduce((sum, one) => sum + one) / health.length;
  const healthOf = (lineUps: PlayedGame['before']): number[] =>
    lineUps.map((players) => mean(players.map(({ health }) => health)));
  if (tournament.summary.games > MOST_GAMES_IN_DETAIL) {
    const kickOffs = tournament.days.flatMap(({ day, game }) =>
      game ? { day, label: String(day), values: healthOf(game.before) } : [],
    );
    return timeline(tournament, 'Mean health at kick-off', kickOffs, 100);
  }
  const moments = tournament.days.flatMap(({ day, game, rest }) => {
    if (!game)
      return { day, label: String(day), values: rest?.map(({ health }) => mean(health)) ?? [] };
    return (['before', 'after'] as const).map((when) => ({
      day,
      label: `${day}, ${when} the game`,
      values: healthOf(game[when]),
    }));
  });
  return timeline(tournament, 'Mean health', moments, 100);
}

export function spendingChart(tournament: Tournament): Chart {
  const moments = tournament.days.map(({ day, spending }) => ({
    day,
    label: String(day),
    values: spending,
  }));
  return timeline(tournament, 'Dollars so far', moments);
}
