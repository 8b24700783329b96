/** Which files of a folder are the user's own to change. A file that is named on the command line always is. */
import { realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { ignoredBy } from '../files/ignored.ts';
import type { Input } from '../files/inputs.ts';
import { repositoryAround, statOf, withSlashes } from '../files/paths.ts';
import { readSourceText } from '../files/text.ts';
import { foreignByName, isGenerated } from '../model-server/corpus/foreign.ts';

/** Training needs more evidence than this, since there a mistake loses a student's work. */
const CLAIMS_GENERATED =
  /^\W*(?:this (?:file|code) (?:is|was|has been) )?(?:(?:auto|automatically|machine)[- ]?)?generated\b/i;

/** Why the file is somebody else's work, or a tool's. */
export function whyForeign({ name, text, isInFolder }: Input): string | undefined {
  if (!isInFolder) return undefined;
  const kind =
    foreignByName(withSlashes(name)) ?? (isGenerated(text) || CLAIMS_GENERATED.test(text) ? 'generated' : undefined);
  return kind && `it is ${kind}`;
}

/** The rules above the folder count too, up to its repository's root, unless they ignore the very folder that was asked for. */
function ignoredBelow(folder: string): (path: string) => boolean {
  const from = (root: string): ((path: string) => boolean) => {
    const isIgnored = ignoredBy((below) => {
      const rules = join(root, below, '.gitignore');
      return statOf(rules)?.isFile() ? readSourceText(rules).text : undefined;
    });
    return (path) => isIgnored(withSlashes(relative(root, path)));
  };
  const inRepository = from(repositoryAround(folder) ?? folder);
  return inRepository(join(folder, 'any')) ? from(folder) : inRepository;
}

/** Why each of the inputs that may not be changed where it lies may not. Of several names for one file, one is kept. */
export function notToChangeInPlace(inputs: readonly Input[]): Map<Input, string> {
  const ignoredIn = new Map<string, (path: string) => boolean>();
  const whyNot = ({ path, name, isInFolder }: Input): string | undefined => {
    if (!isInFolder) return undefined;
    const folder = resolve(path, ...name.split(sep).map(() => '..'));
    if (realpathSync(path) !== join(realpathSync(folder), name)) return 'it is reached through a link';
    return ignoredIn.getOrInsertComputed(folder, ignoredBelow)(resolve(path)) ? 'a .gitignore ignores it' : undefined;
  };
  const reasons = new Map<Input, string>();
  const firstNames = new Map<string, Input>();
  for (const input of inputs) {
    const reason = whyForeign(input) ?? whyNot(input);
    if (reason) {
      reasons.set(input, reason);
      continue;
    }
    const { dev, ino } = statSync(input.path, { bigint: true });
    // Some file systems have no numbers for their files.
    const first = firstNames.getOrInsert(ino === 0n ? resolve(input.path) : `${dev} ${ino}`, input);
    if (first !== input) reasons.set(input, `it is the same file as ${first.path}`);
  }
  return reasons;
}
