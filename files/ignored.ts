import ignore from 'ignore';
import { posix } from 'node:path';
import { cached } from '../core/memo.ts';

/**
 * As in git, the nearest `.gitignore` that has a rule for the file decides. Names are relative to one root, with
 * forward slashes, and `rulesIn` gives the text of a folder's `.gitignore`. The root is `.`.
 */
export function ignoredBy(rulesIn: (folder: string) => string | undefined): (name: string) => boolean {
  const matcherIn = cached((folder) => {
    const rules = rulesIn(folder);
    return rules === undefined ? undefined : ignore({ allowRelativePaths: true }).add(rules);
  });
  return (name) => {
    for (let folder = name; folder !== '.';) {
      folder = posix.dirname(folder);
      const { ignored, unignored } = matcherIn(folder)?.test(posix.relative(folder, name)) ?? {};
      if (ignored || unignored) return !!ignored;
    }
    return false;
  };
}
