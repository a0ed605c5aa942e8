// Compiles the AssemblyScript here into src/generated/wasm.ts. As text inside a module, the
// binaries reach Node, bundlers and workers without a file to find.
import asc from 'assemblyscript/asc';
import { Buffer } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';

const FLAGS = ['-O3', '--runtime', 'stub', '--noAssert', '--enable', 'simd'];

const MODULES = {
  GAMES: 'assembly/games.ts',
  VECTORS: 'assembly/vectors.ts',
};

async function compile(file) {
  let binary;
  const { error, stderr } = await asc.main([file, ...FLAGS, '--outFile', 'module.wasm'], {
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(String(stderr));
  return Buffer.from(binary).toString('base64');
}

let source = '// Made by assembly/build.mjs.\n';
for (const [name, file] of Object.entries(MODULES)) {
  source += `export const ${name}: string = '${await compile(file)}';\n`;
}
mkdirSync('src/generated', { recursive: true });
writeFileSync('src/generated/wasm.ts', source);
