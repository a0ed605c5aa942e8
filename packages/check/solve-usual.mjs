// Part of the build. `check` holds part 2 to the exact chances, and cannot wait seconds for them.
import { solve } from '@oddsmith/fortune-core';
import { mkdirSync, writeFileSync } from 'node:fs';

const chances = solve().outcomes.map((outcome) => outcome.probability);
mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/usual.ts',
  `// Made by solve-usual.mjs.\nexport const USUAL_CHANCES: readonly number[] = ${JSON.stringify(chances)};\n`,
);
