// House of Fortune solved as one would in an evening: states as text in a Map, and sweeps until nothing moves.
const coins = process.argv[2].split(',').map(Number);
const ROOMS = [3, 5, 6, 8, 9, 10, 11];

function after({ seat, coins: before, board: was }, total) {
  const [coins, board] = [[...before], [...was]];
  const take = (field) => {
    coins[seat] += board[field];
    board[field] = 0;
  };
  if (total === 2 || total === 12) [...ROOMS, ...(total === 12 ? [7] : [])].forEach(take);
  else if (ROOMS.includes(total) && board[total] > 0) take(total);
  else if (total !== 4) {
    coins[seat]--;
    board[total]++;
  }
  let next = (seat + 1) % coins.length;
  while (coins[next] === 0) next = (next + 1) % coins.length;
  return { seat: next, coins, board };
}

const numbers = new Map();
const states = [];
function numberOf(state) {
  const key = JSON.stringify(state);
  if (!numbers.has(key)) numbers.set(key, states.push(state) - 1);
  return numbers.get(key);
}

numberOf({ seat: 0, coins, board: new Array(13).fill(0) });
const moves = [];
const chances = [];
for (const state of states) {
  const isOver = state.coins.filter(Boolean).length === 1;
  chances.push(state.coins.map((count) => Number(isOver && count > 0)));
  moves.push(isOver ? null : Array.from({ length: 11 }, (_, i) => numberOf(after(state, i + 2))));
}

for (let moved = 1; moved > 1e-12;) {
  moved = 0;
  for (let state = states.length - 1; state >= 0; state--) {
    for (let seat = 0; moves[state] && seat < coins.length; seat++) {
      let chance = 0;
      for (let i = 0; i < 11; i++)
        chance += ((6 - Math.abs(i - 5)) / 36) * chances[moves[state][i]][seat];
      moved = Math.max(moved, Math.abs(chance - chances[state][seat]));
      chances[state][seat] = chance;
    }
  }
}
console.log(chances[0].join(' '));
