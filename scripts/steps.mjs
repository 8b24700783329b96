// Steps that `npm start` and `npm test` share. They run before anything is installed, so they use only Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** Runs a script with this Node, and ends this process if it fails. */
export function node(args, { allowedExitCodes = [0] } = {}) {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (!allowedExitCodes.includes(status)) process.exit(status || 1);
}

function manifestIn(folder) {
  const path = `${folder}/package.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** No package needs its install script: the addons come prebuilt, and WebAssembly stands in where they don't load. */
export function install() {
  const { dependencies, devDependencies } = manifestIn('.');
  const wanted = Object.entries({ ...dependencies, ...devDependencies });
  if (wanted.every(([name, version]) => manifestIn(`node_modules/${name}`).version === version)) return;
  if (!process.env.npm_execpath) throw new Error('Run this through npm, as "npm start" or "npm test".');
  const command = existsSync('node_modules') ? 'install' : 'ci';
  node([process.env.npm_execpath, command, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

export function build() {
  node(['scripts/build.mjs']);
}
