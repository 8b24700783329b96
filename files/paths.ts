import { existsSync, realpathSync, statSync, type Stats } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';

/** `throwIfNoEntry` won't do: it still throws for a path through a file. */
export function statOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** Without the case and the spelling of accents, which some file systems ignore. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** The same for every spelling of a path on this system's usual disks. VS Code writes `c:`, and CMake `C:`. */
export function pathKey(path: string): string {
  return ['win32', 'darwin'].includes(process.platform) ? folded(resolve(path)) : resolve(path);
}

/** Like `pathKey`, and the same through links too. */
export function fileKey(path: string): string {
  return pathKey(existsSync(path) ? realpathSync.native(path) : path);
}

/** The root of the git repository that holds a folder, which is given as an absolute path. */
export function repositoryAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}
