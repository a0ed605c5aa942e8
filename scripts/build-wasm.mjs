// Run in a core: compiles the named modules of its assembly/ into src/generated/wasm.ts. As text
// inside a module, the binaries reach Node, bundlers and workers without a file to find.
import asc from 'assemblyscript/asc';
import { Buffer } from 'node:buffer';
import { mkdirSync, writeFileSync } from 'node:fs';

const FLAGS = ['-O3', '--runtime', 'stub', '--noAssert', '--enable', 'simd'];

let source = `// Made by scripts/build-wasm.mjs.
function instantiator(base64: string): () => unknown {
  let module: WebAssembly.Module | undefined;
  return () => {
    if (!module) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(bytes)) return null;
      module = new WebAssembly.Module(bytes);
    }
    return new WebAssembly.Instance(module).exports;
  };
}
`;

for (const name of process.argv.slice(2)) {
  let binary;
  const { error, stderr } = await asc.main(
    [`assembly/${name}.ts`, ...FLAGS, '--outFile', 'a.wasm'],
    {
      writeFile: (_name, contents) => void (binary = contents),
    },
  );
  if (error) throw new Error(String(stderr));
  source += `
/** The exports of a fresh instance of assembly/${name}.ts, or null where it cannot run. */
export const ${name}Wasm = /* @__PURE__ */ instantiator('${Buffer.from(binary).toString('base64')}');
`;
}
mkdirSync('src/generated', { recursive: true });
writeFileSync('src/generated/wasm.ts', source);
