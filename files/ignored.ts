import ignore, { type Ignore } from 'ignore';
import { posix } from 'node:path';

/**
 * As in git, the nearest `.gitignore` that has a rule for the file decides. Names are relative to one root, with
 * forward slashes, and `rulesIn` gives the text of a folder's `.gitignore`. The root is `.`.
 */
export function ignoredBy(rulesIn: (folder: string) => string | undefined): (name: string) => boolean {
  const known = new Map<string, Ignore | undefined>();
  const matcherIn = (folder: string): Ignore | undefined => {
    if (!known.has(folder)) {
      const rules = rulesIn(folder);
      known.set(folder, rules === undefined ? undefined : ignore({ allowRelativePaths: true }).add(rules));
    }
    return known.get(folder);
  };
  return (name) => {
    for (let folder = name; folder !== '.';) {
      folder = posix.dirname(folder);
      const { ignored, unignored } = matcherIn(folder)?.test(posix.relative(folder, name)) ?? {};
      if (ignored || unignored) return !!ignored;
    }
    return false;
  };
}
