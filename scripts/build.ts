/** `npm run build`: builds the engine's kernel, the server and the client, and skips each if it is up to date. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Target {
  readonly script: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
}

const COMMON = ['shared', 'package.json', 'package-lock.json', 'tsconfig.json'];

const TARGETS: Readonly<Record<string, Target>> = {
  kernel: {
    script: 'build:kernel',
    inputs: ['shared/engine/kernel', 'scripts/build-kernel.ts', 'package-lock.json'],
    outputs: ['shared/engine/kernel.generated.ts'],
  },
  server: {
    script: 'build:server',
    inputs: [...COMMON, 'server', 'tsconfig.build.json'],
    outputs: ['dist/server', 'dist/shared'],
  },
  client: {
    script: 'build:client',
    inputs: [...COMMON, 'client', 'vite.config.ts', 'scripts'],
    outputs: ['dist/client'],
  },
};

const STAMPS = 'dist/.stamps';

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** By names and contents, since a checkout or a copy changes times and a deleted file has none. */
function hashOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn).sort()) {
    const content = readFileSync(file);
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

function build(name: string, { script, inputs, outputs }: Target): boolean {
  const stampFile = join(STAMPS, name);
  // Hashed before the build, so that an edit made during it is built next time.
  const source = hashOf(inputs);
  const stamp = () => `${source} ${hashOf(outputs)}`;
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) {
    console.log(`The ${name} is up to date.`);
    return true;
  }

  const clean = () => [stampFile, ...outputs].forEach((path) => rmSync(path, { recursive: true, force: true }));
  clean();
  // A test runner sets NODE_ENV to `test`, for which Vite would make another bundle.
  const env = { ...process.env, NODE_ENV: 'production' };
  if (spawnSync(`npm run ${script}`, { shell: true, stdio: 'inherit', env }).status !== 0) {
    clean();
    return false;
  }
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stampFile, stamp());
  return true;
}

const built = Object.entries(TARGETS).map(([name, target]) => build(name, target));
if (built.includes(false)) process.exitCode = 1;
