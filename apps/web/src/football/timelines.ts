import { dot, lineY, ruleX } from '@observablehq/plot';
import { withCommas } from '@oddsmith/commands';
import type { Player, Tournament } from '@oddsmith/football-core';
import { across, BLUE, GREY, MARGINS, ORANGE, upwards } from '../plots/style.js';
import type { Chart } from '../ui/figure.js';

const COLOURS = [BLUE, ORANGE];

interface Moment {
  readonly day: number;
  readonly label: string;
  readonly values: readonly number[];
}

/** One line for each team, and a rule at the day being shown. The second line is dashed. */
function timeline(
  { teams, days }: Tournament,
  today: number,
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
        ruleX([today], { stroke: GREY }),
        ...COLOURS.flatMap((colour, team) => {
          const place = { x: 'day', y: (moment: Moment) => moment.values[team] };
          return [
            lineY(moments, {
              ...place,
              stroke: colour,
              strokeWidth: 2,
              strokeDasharray: team === 1 ? '5 3' : undefined,
            }),
            dot(
              moments.filter(({ day }) => day === today),
              { ...place, fill: colour },
            ),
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

export function healthChart(tournament: Tournament, today: number): Chart {
  const mean = (players: readonly Player[]): number =>
    players.reduce((sum, { health }) => sum + health, 0) / players.length;
  const moments = tournament.days.flatMap(({ day, game }) =>
    game
      ? (['before', 'after'] as const).map((when) => ({
          day,
          label: `${day}, ${when}`,
          values: game[when].map(mean),
        }))
      : [],
  );
  return timeline(tournament, today, 'Mean health', moments, 100);
}

export function spendingChart(tournament: Tournament, today: number): Chart {
  const moments = tournament.days.map(({ day, spending }) => ({
    day,
    label: String(day),
    values: spending,
  }));
  return timeline(tournament, today, 'Dollars so far', moments);
}
