import { createRng, scriptedRng } from '@oddsmith/rng';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boardAfter,
  HouseOfFortune,
  Player,
  playRounds,
  playSeries,
  renderRounds,
  renderSeries,
} from './index.js';

const script = (coins, rolls) => playRounds(createRng(0), { coins, rolls });

test.each([
  ...[3, 5, 6, 8, 9, 10, 11].map((field) => [[field, field, field], [-1, 1, -1], 1]),
  [[5, 4], [-1, 0], 1],
  [[7, 7, 7], [-1, -1, -1], 3],
  [[7, 3, 11, 2], [-1, -1, -1, 2], 1],
  [[7, 7, 3, 12], [-1, -1, -1, 3], 0],
  [[2, 12], [0, 0], 0],
])('rolls %j gain %j', (rolls, gains, board) => {
  const game = script([9, 9], rolls);
  expect(game.moves.map((move) => move.coinsAfter - move.coinsBefore)).toEqual(gains);
  expect(game.board).toBe(board);
});

test('the classes work by themselves', () => {
  Player.setIdPool(40);
  const rng = scriptedRng([3, 4]);
  const [ann, bob] = [new Player('Ann', 1, rng), new Player('Bob', 2, rng)];
  const house = new HouseOfFortune();
  expect(house.board).toHaveLength(HouseOfFortune.BOARD_SIZE);
  expect([house.nextPlayer(ann), house.noOfCoinsOnBoard(), ann.outOfGame()]).toEqual([7, 1, true]);
  expect(() => house.nextPlayer(ann)).toThrow('Ann is out');
  expect([bob.looseCoin(), String(bob)]).toEqual([1, 'Bob (id 41, coins 1)']);
});

test('the last player left wins at once', () => {
  const game = script([1, 1, 1], [7, 7, 7]);
  expect(game.moves).toHaveLength(2);
  expect(game.standings).toEqual([{ name: 'Carl', id: 2, coins: 1 }]);
});

const games = fc
  .tuple(fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 26 }), fc.nat())
  .map(([coins, seed]) => ({ coins, ...playRounds(createRng(seed), { coins }) }));
const sum = (values) => values.reduce((a, b) => a + b, 0);

test('no coin is made or lost', () => {
  fc.assert(
    fc.property(games, ({ coins, moves, standings, board }) => {
      const gains = moves.map((m) => m.coinsAfter + m.boardAfter - m.coinsBefore - m.boardBefore);
      expect(new Set(gains)).toEqual(new Set([0]));
      expect(sum(standings.map((player) => player.coins)) + board).toBe(sum(coins));
      expect(sum(boardAfter(moves))).toBe(board);
    }),
  );
});

test('no turn is skipped after an elimination', () => {
  fc.assert(
    fc.property(games, ({ coins, moves }) => {
      const queue = coins.map((_, seat) => String.fromCharCode(65 + seat));
      for (const move of moves) {
        const due = queue.shift();
        expect(move.player[0]).toBe(due);
        if (!move.eliminated) queue.push(due);
      }
    }),
  );
});

test.each([
  ['glibc', [2961, 2580, 1968, 1359, 815, 317], 834_731],
  ['mt19937', [3016, 2457, 1953, 1376, 834, 364], 834_807],
])('part 2 with %s counts what C++ counts', (name, wins, rolls) => {
  const series = playSeries(createRng(8, name));
  expect([series.players.map((player) => player.wins), series.rolls]).toEqual([wins, rolls]);
});

test.each([{ coins: [6] }, { coins: [6, 0] }, { rounds: -1 }, { rolls: [13] }])(
  'refuses %j',
  (settings) => {
    expect(() => playRounds(createRng(8), settings)).toThrow(RangeError);
  },
);

test('playthrough', async () => {
  const rounds = renderRounds(playRounds(createRng(8)));
  const series = renderSeries(playSeries(createRng(8)));
  await expect([...rounds, '', ...series, ''].join('\n')).toMatchFileSnapshot(
    '__snapshots__/playthrough.txt',
  );
});

test("playing a game leaves the caller's id pool alone", () => {
  Player.setIdPool(7);
  playRounds(createRng(8));
  expect(new Player('Ann', 1, createRng(8)).getId()).toBe(7);
});
