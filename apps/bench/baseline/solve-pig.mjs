// Pig solved by hand for that one game. It prints the first player's chance under best play.
// Scores never fall, so pairs of scores are solved from the highest down, each until nothing moves.
const goal = Number(process.argv[2]);
const TOLERANCE = 1e-13;

/** By own score and then the other's: the chance of the player whose turn begins. */
const opening = Array.from({ length: goal }, () => new Float64Array(goal));
/** Within one turn, by the points at stake. */
const withHeld = new Float64Array(goal + 6);

/** Works a turn out backwards, and returns how far its opening chance has moved. */
function update(own, other) {
  const afterOne = 1 - opening[other][own];
  withHeld.fill(1, goal - own);
  for (let held = goal - own - 1; held >= 0; held--) {
    let rolling = afterOne;
    for (let face = 2; face <= 6; face++) rolling += withHeld[held + face];
    const holding = held > 0 ? 1 - opening[other][own + held] : 0;
    withHeld[held] = Math.max(rolling / 6, holding);
  }
  const moved = Math.abs(withHeld[0] - opening[own][other]);
  opening[own][other] = withHeld[0];
  return moved;
}

for (let high = goal - 1; high >= 0; high--) {
  for (let low = high; low >= 0; low--) {
    while (update(high, low) + update(low, high) > TOLERANCE);
  }
}
console.log(opening[0][0]);
