import type { Sample } from '../models/architecture.ts';
import type { Settings } from '../models/settings.ts';
import type { Example } from '../training/examples.ts';
import type { Curriculum } from '../training/loop.ts';

/** The kinds of restyled copy that training can make of a file. */
export type Variety = 'imitated' | 'perturbed' | 'adversarial';

interface Hardening {
  /** The copies that the full network learns from, besides the files themselves. */
  full: readonly Variety[];
  /** The copies that its sub-networks learn from. */
  sub: readonly Variety[];
  isAttacked?: boolean;
}

/** The RoPGen paper's method (4), its ablations (5.3) and its baselines (5.4). */
export const HARDENINGS: Record<Settings['harden'], Hardening> = {
  ropgen: { full: ['imitated'], sub: ['perturbed'] },
  none: { full: [], sub: [] },
  'no-ci': { full: [], sub: ['perturbed'] },
  'no-ga': { full: ['imitated', 'perturbed'], sub: [] },
  'no-cp-ga': { full: ['imitated'], sub: [] },
  'at-ae': { full: ['adversarial'], sub: [] },
  'at-com': { full: ['adversarial', 'imitated'], sub: [] },
  pgd: { full: [], sub: [], isAttacked: true },
};

/** Copies stay with their file, so a split that holds the file out holds them out too. Authors are numbered anew. */
export function curriculumOf(
  examples: readonly Example[],
  name: Settings['harden'],
): Curriculum & { columnOf(author: number): number } {
  const { full, sub, isAttacked = false } = HARDENINGS[name];
  const columns = new Map([...new Set(examples.map(({ author }) => author))].map((author, at) => [author, at]));
  const columnOf = (author: number): number => columns.get(author) ?? -1;
  const copiesOf = (varieties: readonly Variety[]): Sample[] =>
    examples.flatMap(({ author, copies }) =>
      copies.flatMap(({ variety, features }) =>
        varieties.includes(variety) ? { author: columnOf(author), features, isRestyled: variety !== 'perturbed' } : [],
      ),
    );
  const originals = examples.map(({ author, features }) => ({ author: columnOf(author), features }));
  return {
    authors: columns.size,
    originals,
    extended: [...originals, ...copiesOf(full)],
    perturbed: copiesOf(sub),
    isAttacked,
    columnOf,
  };
}
