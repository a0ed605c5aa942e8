// The assignment's classes, as students write them.
import { createRng, scriptedRng } from '@oddsmith/rng';
import { afterEach, expect, test, vi } from 'vitest';
import { solveTable } from './commands/index.js';
import { createSimulation, HouseOfFortune, Player, playRounds, rulesOf } from './index.js';
import { EFFECTS } from './rules.js';

afterEach(() => vi.restoreAllMocks());

test('players without a generator share one, which rolls as the seed 8 does', () => {
  const [ann, bob, rng] = [new Player('Ann', 3), new Player('Bob', 3), createRng(8)];
  const rolls = [ann, bob, ann, bob].map((player) => player.rollDice());
  expect(rolls).toEqual(rolls.map(() => rng.int(1, 6) + rng.int(1, 6)));
});

test('the program takes its ids from the pool, and leaves the pool as it was', () => {
  Player.setIdPool(40);
  const setIdPool = vi.spyOn(Player, 'setIdPool');
  const { standings } = playRounds(createRng(8), { coins: [2, 0, 1], rounds: 0 });
  expect(standings.map(({ id }) => id)).toEqual([0, 2]);
  expect(setIdPool).toHaveBeenCalledWith(0);
  expect(new Player('Ann', 1).getId()).toBe(40);
});

test.each([
  [7, 5],
  [3, 5],
  [4, 0],
])(
  'after a %d the board has the coin that looseCoin returns, if the rules put one there',
  (total, onBoard) => {
    const house = new HouseOfFortune(rulesOf({ houseRules: { 4: 'pay' } }));
    const ann = new Player('Ann', 2, scriptedRng([2, total - 2]));
    vi.spyOn(ann, 'looseCoin').mockReturnValue(5);
    house.nextPlayer(ann);
    expect([house.board[total], house.noOfCoinsOnBoard()]).toEqual([onBoard, onBoard]);
  },
);

test.each(['last-coin', 'cannot-pay'])(
  'under %s the classes, simulate and solve all follow a pay of two coins',
  async (out) => {
    const { settle } = EFFECTS.pay;
    EFFECTS.pay.settle = () => -2;
    try {
      const settings = { coins: [3, 3], houseRules: { 4: 'pay', 6: 'pay', 7: 'pay' }, out };
      const played = playRounds(createRng(8), { ...settings, rolls: [4, 4, 4, 4] });
      expect(played.moves.map((move) => [move.coinsBefore, move.coinsAfter])).toEqual([
        [3, 1],
        [3, 1],
        [1, 0],
      ]);
      const [{ probability }] = (await solveTable(settings)).outcomes;
      const { Abel } = createSimulation({ ...settings, seed: 8 }).runBlock(0, 4096);
      expect(Math.abs(Abel / 4096 - probability)).toBeLessThan(4 * Math.sqrt(0.25 / 4096));
    } finally {
      EFFECTS.pay.settle = settle;
    }
  },
);

test('a change to when a player is out is declined by the tuned kernels', async () => {
  vi.resetModules();
  vi.doMock('./rules.js', async (original) => {
    const rules = await original();
    const coinsAfter = (...move) =>
      [rules.coinsAfter(...move)].map((left) => (left === 1 ? rules.OUT : left))[0];
    return { ...rules, coinsAfter };
  });
  const changed = await import('./index.js');
  vi.doUnmock('./rules.js');
  vi.resetModules();
  const { blockSize, runBlock } = changed.createSimulation({ coins: [2, 2], seed: 8 });
  // Whoever first gives a coin is now out, as in the usual game with one coin each.
  expect(runBlock(0, blockSize).Abel / blockSize).toBeCloseTo(5 / 41, 1);
  expect(() => changed.solve({ coins: [2, 2] })).toThrow(RangeError);
});

test('a wrong argument to a class is refused by name', () => {
  expect(() => new HouseOfFortune(new HouseOfFortune())).toThrow('what rulesOf');
  expect(() => new Player('Ann', 3, 8)).toThrow('a generator');
  expect(() => new Player('Ann', '6')).toThrow('not the text "6"');
});
