// What competition a file is taken to be.
import { expect, test } from 'vitest';
import { fit, readResults } from '../src/index.js';
import { forecast, pairsOf, read, tableOf } from './leagues.js';

const FOUR = 'Home,Away,Score|Ash,Box,3-0|Elm,Fir,2-2|Box,Elm,0-2|Fir,Ash,1-2';
const has = (text) => [expect.stringContaining(text)];
const whole = (clubs, before = '') =>
  pairsOf(clubs)
    .map((pair) => `${before}${pair},1-1`)
    .join('|');

test.each([
  [undefined, 2, 8, 6],
  [1, 1, 2, 0],
  ['listed', 'listed', 2, 0],
  [3, 3, 14, 12],
  [4, 4, 20, 18],
])(
  'meetings %s are %s, with %d games to come and %d added',
  async (asked, meetings, gamesToCome, gamesAdded) => {
    const league = await forecast(`${FOUR}|Ash,Elm,|Box,Fir,`, { meetings: asked });
    expect(league.competition).toMatchObject({ meetings, gamesPlayed: 4, gamesToCome, gamesAdded });
    expect(league.warnings).toEqual(gamesAdded ? has(`${gamesAdded} more had to be added`) : []);
  },
);

test('a pairing that repeats makes the list the season, or needs the option', async () => {
  const again = `${FOUR}|Ash,Box,1-1`;
  const league = await forecast(`${again}|Box,Ash,`);
  expect(league.competition).toMatchObject({ meetings: 'listed', gamesPlayed: 5, gamesToCome: 1 });
  expect(league.warnings).toEqual(has('"Box" 4 games in all, and "Elm" only 2'));
  await expect(forecast(again)).rejects.toThrow('say how often two clubs meet with meetings');
  await expect(forecast(again, { meetings: 1 })).rejects.toThrow('meet 2 times');
  const four = await forecast(again, { meetings: 4, assume: ['Box 1-0 Ash', 'Box 1-0 Ash'] });
  expect(four.competition.gamesToCome).toBe(17);
});

test('where clubs meet often, a postponed game is replaced only by a later score', async () => {
  const toCome = async (rows) =>
    (await forecast(`Home,Away,Score|${rows}`, { meetings: 'listed' })).competition.gamesToCome;
  expect(await toCome('Ash,Box,1-0|Ash,Box,P-P|Ash,Box,2-0')).toBe(0);
  expect(await toCome('Ash,Box,1-0|Ash,Box,2-0|Ash,Box,P-P')).toBe(1);
});

test('a cancelled game is neither played nor to come', async () => {
  const league = await forecast('Home,Away,Score|Ash,Box,1-0|Box,Ash,Cancelled');
  expect([league.competition.gamesToCome, league.warnings]).toEqual([0, has('1 cancelled game')]);
});

const SEASONS =
  'Season,Home,Away,Score|2032/33,Ash,Box,0-1|2031/32,Ash,Box,5-0|2031/32,Box,Ash,0-5';

test('the latest season is the table, and earlier ones are its history', async () => {
  const league = await forecast(SEASONS);
  expect(league.competition).toMatchObject({
    season: '2032/33',
    earlierSeasons: 1,
    gamesToCome: 1,
  });
  expect(tableOf(league)).toBe('Box 1 1 3, Ash 1 -1 0');
  const apart = await forecast('Home,Away,Score|Ash,Box,0-1', {
    history: ['Home,Away,Score|Ash,Box,5-0|Box,Ash,0-5'],
  });
  expect(league.odds('Box', 'Ash')).toEqual(apart.odds('Box', 'Ash'));
  const first = await forecast(SEASONS, { season: '2031-2032' });
  expect([tableOf(first), first.competition.earlierSeasons]).toEqual([
    'Ash 2 10 6, Box 2 -10 0',
    0,
  ]);
});

const GROUPS = 'Group,Home,Away,Score|Group A,Ash,Box,1-0|Group B,Elm,Fir,0-4';

test('a group is chosen by its name or by its clubs', async () => {
  for (const options of [{ group: 'b' }, { teams: ['Elm', 'Fir'] }])
    expect(tableOf(await forecast(GROUPS, options))).toBe('Fir 1 4 3, Elm 1 -4 0');
});

test.each([
  [GROUPS, {}, 'has the groups Group A and Group B; choose one with group'],
  [GROUPS.replace('Group,', 'Div,'), {}, 'choose one with group'],
  [GROUPS, { group: 'C' }, 'has no group "C"'],
  [FOUR, { group: 'A' }, 'it has no column Group'],
  [SEASONS, { season: 2040 }, 'it has 2031/32 and 2032/33'],
  ['Season,Home,Away,Score|Spring,A,B,1-0|Autumn,A,B,1-0', {}, 'choose one with season'],
  ['Date,Home,Away,Score|2030-01-01,A,B,1-0|2032-01-01,A,B,', {}, 'seems to have several seasons'],
  ['Round,Home,Away,Score|Semi-final,A,B,1-0|Final,A,C,', {}, 'cups are not supported'],
  ['Round,Home,Away,Score|1,A,B,1-0|1,C,D,1-0|Final,A,C,', {}, 'cups are not supported'],
  ['Home,Away,Score|A,B,1-0|C,D,1-0|E,F,1-0|G,H,1-0|A,C,1-0|E,G,1-0|A,E,', {}, 'seems to be a cup'],
  [FOUR, { assume: ['Ash 1-0 Box'] }, 'has been played, and ended 3-0. Name the home side first'],
  [FOUR, { deduct: { Oak: 3 } }, '"Oak" does not match exactly one club of the league'],
  [FOUR, { deduct: { Ash: 0.5 } }, 'the points that it loses'],
  [FOUR, { meetings: 5 }, 'must be 1, 2, 3, 4 or listed'],
  [FOUR, { meeting: 1 }, 'fit has no option meeting. Did you mean meetings?'],
  [undefined, { history: [FOUR] }, 'history also needs the current season'],
])('%s with %j is refused', async (text, options, reason) => {
  await expect(forecast(text, options)).rejects.toThrow(reason);
});

test('play-offs are left out, and a league that had to be filled before them is doubted', async () => {
  const league = `Round,Home,Away,Score|${whole(['Ash', 'Box', 'Elm'], 'League,')}`;
  const over = await forecast(`${league}|Play-off,Elm,Oak,1-1 (4-3 pens)`);
  expect([over.clubs, over.notices, over.warnings]).toEqual([
    ['Ash', 'Box', 'Elm'],
    has('Left out 1 game'),
    [],
  ]);
  const short = await forecast(`${league.replace('|League,Ash,Box,1-1', '')}|Final,Ash,Box,`);
  expect(short.warnings).toEqual(has('goes on to a later stage'));
  const clubs = ['Ash', 'Box', 'Elm', 'Fir'];
  const split = await forecast(
    `Round,Home,Away,Score|${whole(clubs, '1st phase,')}|${whole(clubs, 'Championship round,')}`,
  );
  expect([split.competition.gamesPlayed, split.warnings]).toEqual([
    12,
    has('12 games of a second phase'),
  ]);
});

test.each(['Round|Cup R1', 'Round|Friendly', 'Type|domestic_cup'])(
  '%s gives no league points',
  async (marked) => {
    const [header, name] = marked.split('|');
    const league = await forecast(
      `${header},Home,Away,Score|${whole(['Ash', 'Box', 'Elm'], '1,')}|${name},Elm,Ash,3-0`,
    );
    expect(tableOf(league)).toBe('Ash 4 0 4, Box 4 0 4, Elm 4 0 4');
  },
);

test('a new club does not inherit the strength of one whose name begins its own', async () => {
  const before = 'Home,Away,Score|Chester,Ash,5-0|Ash,Elm,1-1|Elm,Chester,0-5';
  const leagues = [
    await forecast('Home,Away,Score|Chesterfield,Ash,|Ash,Elm,', { history: [before] }),
    await forecast(undefined, { history: [before], teams: ['Chesterfield', 'Ash', 'Elm'] }),
  ];
  for (const league of leagues)
    expect(league.odds('Chesterfield', 'Ash').homeWin).toBeLessThan(0.45);
});

test('two leagues in one list get a warning', async () => {
  const league = await forecast(
    `Home,Away,Score|${whole(['Ash', 'Box', 'Elm'])}|${whole(['Fir', 'Oak', 'Yew'])}`,
  );
  expect(league.warnings).toEqual(has('No chain of games joins "Ash" to "Fir"'));
});

test('two spellings get a warning, and an alias joins them', async () => {
  const text = `${FOUR}|Ash FC,Elm,1-0`;
  expect((await forecast(text)).warnings).toEqual(has("set alias to 'Ash FC=Ash'"));
  const joined = await forecast(text, { alias: { 'Ash FC': 'Ash' } });
  expect([tableOf(joined), joined.warnings]).toEqual([
    'Ash 3 5 9, Elm 3 1 4, Fir 2 -1 1, Box 2 -5 0',
    [],
  ]);
});

test('choosing some clubs warns of the results that are lost', async () => {
  expect((await forecast(FOUR, { teams: ['Ash', 'Box'] })).warnings).toEqual(
    has('leaves out 3 results'),
  );
});

test('deductions and supposed results count in the table, and change no odds', async () => {
  const plain = await forecast(FOUR);
  const changed = await forecast(FOUR, { deduct: { ash: 8 }, assume: ['Box 9-0 Fir'] });
  expect(tableOf(changed)).toBe('Elm 2 2 4, Box 3 4 3, Fir 3 -10 1, Ash 2 4 -2');
  expect(changed.competition.gamesToCome).toBe(7);
  expect(changed.odds('Box', 'Elm')).toEqual(plain.odds('Box', 'Elm'));
});

const LAST = `Home,Away,Score|${whole(['Ash United', 'Box City', 'Elm Town', 'Fir Rovers'])}`;

test("a history's names are matched, with a warning where the source seems the same", async () => {
  const other = await forecast(FOUR, { history: [LAST] });
  expect(other.notices).toContain('"Ash United" in the history is taken to be Ash.');
  const same = await forecast(undefined, {
    history: [LAST],
    teams: ['Ash', 'Box City', 'Elm Town', 'Fir Rovers'],
  });
  expect(same.notices).toContain('"Ash" is taken to be Ash United.');
  const file = await forecast('Home,Away|Ash,Box City|Elm Town,Fir Rovers', {
    history: [LAST],
    meetings: 'listed',
  });
  expect(file.warnings).toEqual(has('If it is another club'));
});

test('a history of another league, or of later games, is left out', async () => {
  const foreign = await forecast('Home,Away,Score|Oak,Yew,1-0', { history: [LAST] });
  expect([foreign.competition.earlierSeasons, foreign.warnings]).toEqual([
    0,
    has('shares no club'),
  ]);
  const dated = 'Date,Home,Away,Score|2030-08-01,Oak,Yew,1-0';
  expect((await forecast(dated, { history: [dated] })).warnings).toEqual(
    has('no earlier than the season after it'),
  );
});

test('the library refuses what is not its own', async () => {
  await expect(readResults({})).rejects.toThrow("a file's bytes or its text");
  expect(() => fit({ results: FOUR })).toThrow('a value returned by await readResults(...)');
  const league = fit({ results: await read(FOUR) });
  expect(() => league.simulate({ trials: 0 })).toThrow('trials must be');
  expect(() => league.simulate({ meetings: 1 })).toThrow('simulate has no option meetings');
  expect(() => league.odds('Ash', 'Ash')).toThrow('cannot play itself');
});
