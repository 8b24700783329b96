import type { Claim, Rewrite } from '../attributes/attribute.ts';
import { isSameReplacement, type Edit } from '../syntax/edits.ts';
import { firstEndingAfter, overlaps } from '../syntax/ranges.ts';

/** The text and names that a pass's rewrites have taken. Rewrites that even touch may depend on each other. */
export class Territory {
  private readonly edits: (Edit & Pick<Rewrite, 'isIndependent'>)[] = [];
  private readonly claims = new Map<string, Claim[]>();

  /** False, and nothing is taken, if the rewrite must wait for the next pass. */
  take(edits: readonly Edit[], { claims = [], isIndependent }: Rewrite): boolean {
    const isUnclaimed = (claim: Claim): boolean =>
      !this.claims.get(claim.name)?.some((other) => overlaps(claim, other));
    if (!claims.every(isUnclaimed) || !edits.every((edit) => this.isFree(edit, isIndependent))) return false;
    for (const edit of edits)
      this.edits.splice(firstEndingAfter(this.edits, edit.start), 0, { ...edit, isIndependent });
    for (const claim of claims) this.claims.set(claim.name, [...(this.claims.get(claim.name) ?? []), claim]);
    return true;
  }

  private isFree(edit: Edit, isIndependent = false): boolean {
    for (let index = firstEndingAfter(this.edits, edit.start - 1); this.edits[index]?.start <= edit.end; index++) {
      const other = this.edits[index];
      if (!isIndependent || !other.isIndependent) return false;
      if (overlaps(edit, other) && !isSameReplacement(edit, other)) return false;
    }
    return true;
  }
}
