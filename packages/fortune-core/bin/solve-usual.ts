// Part of the build. `check` holds part 2 to the exact chances, and cannot wait seconds for them.
import { writeFileSync } from 'node:fs';
import { solve } from '../src/solve/solve.js';

const chances = solve().outcomes.map((outcome) => outcome.probability);
writeFileSync(
  'src/generated/usual.ts',
  `// Made by bin/solve-usual.ts.\nexport const USUAL_CHANCES: readonly number[] = ${JSON.stringify(chances)};\n`,
);
