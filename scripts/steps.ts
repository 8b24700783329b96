// Steps that `npm start` and `npm test` share. They run before anything is installed, so they use only Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** Runs a script with this Node, and ends this process if it fails. */
export function node(args: string[], allowedExitCodes: (number | null)[] = [0]): void {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (!allowedExitCodes.includes(status)) process.exit(status || 1);
}

interface Manifest {
  version?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

function manifestIn(folder: string): Manifest {
  const path = `${folder}/package.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** An alias is written `npm:NAME@VERSION`. */
function isInstalled([name, wanted]: [string, string]): boolean {
  return manifestIn(`node_modules/${name}`).version === wanted.split('@').at(-1);
}

/** No package needs its install script: the addons come prebuilt, and WebAssembly stands in where they don't load. */
export function install(): void {
  const { dependencies, devDependencies } = manifestIn('.');
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  if (!process.env.npm_execpath) throw new Error('Run this through npm, as "npm start" or "npm test".');
  const command = existsSync('node_modules') ? 'install' : 'ci';
  node([process.env.npm_execpath, command, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

export function build(): void {
  node(['scripts/build.ts']);
}
