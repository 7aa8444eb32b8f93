/** `npm run build:kernel`: compiles the engine's AssemblyScript into a module that holds the WebAssembly as text. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const COMPILER = fileURLToPath(import.meta.resolve('assemblyscript/bin/asc.js'));
const OPTIONS = '-O3 --enable simd --runtime stub --uncheckedBehavior always --noAssert --use abort='.split(' ');
const BINARY = '.cache/kernel.wasm';

mkdirSync('.cache', { recursive: true });
execFileSync(process.execPath, [COMPILER, 'shared/engine/kernel/index.ts', '--outFile', BINARY, ...OPTIONS], {
  stdio: 'inherit',
});
const text = readFileSync(BINARY, 'base64');
writeFileSync(
  'shared/engine/kernel.generated.ts',
  `/** Written by \`npm run build:kernel\`. */\nexport const KERNEL: string = '${text}';\n`,
);
