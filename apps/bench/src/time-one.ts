// Times one entry of loops.ts, and prints the seconds that a unit of its work takes.
import { CALLS, LOOPS } from './loops.js';

const [name, milliseconds] = process.argv.slice(2);

function secondsEach(work: () => number, atLeastMs: number): number {
  const start = performance.now();
  let units = 0;
  do units += work();
  while (performance.now() - start < atLeastMs);
  return (performance.now() - start) / 1000 / units;
}

if (name in CALLS) {
  console.log(secondsEach(() => (CALLS[name](), 1), 0));
} else {
  const loop = LOOPS[name]();
  // One call to set up, and then as long again to warm up.
  loop();
  secondsEach(loop, Number(milliseconds));
  console.log(secondsEach(loop, Number(milliseconds)));
}
