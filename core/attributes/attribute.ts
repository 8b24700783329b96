import type { Language } from '../languages.ts';
import type { Random } from '../random.ts';
import type { Program } from '../semantics/program.ts';
import type { Tally } from '../style/style.ts';
import type { Edit } from '../syntax/edits.ts';
import type { Range } from '../syntax/ranges.ts';

/** Two rewrites that claim one name over overlapping ranges depend on each other, so they go in separate passes. */
export interface Claim extends Range {
  name: string;
}

/** What `vet` refuses unless the rewrite says that it has thought of it. */
export type Liberty =
  /** Adds, removes or changes preprocessor lines, or moves code that holds some. */
  | 'directives'
  /** Writes the name of a macro that did not stand there. */
  | 'macro-names'
  /** Edits inside a macro's arguments, however often the macro repeats them. */
  | 'macro-arguments'
  /** Drops or rewords comments. */
  | 'comments'
  /** Holds whatever the tree says, so a parse error nearby does not matter. */
  | 'parse-errors';

export interface Rewrite {
  edits: Edit[];
  claims?: Claim[];
  liberties?: Liberty[];
  /** Something that the user should be told, such as "Comments were removed." */
  note?: string;
  /** Other such rewrites may touch its edits, or replace the same text in the same way, and still share its pass. */
  isIndependent?: boolean;
  /** The plan may have more to do once this is done. */
  leadsOn?: boolean;
}

/** A place where an attribute has a value. What a file lacks has a site of no width where it would go. */
export interface Site extends Range {
  value: string;
  role?: string;
  /** As for a `Step`. */
  isLate?: boolean;
  /** Sites are cheap: all checking happens here. Throws a `Refusal` for what it cannot prove safe. */
  rewrite(to: string): Rewrite;
  /** For an open attribute, the few values that an editor offers here, and what it calls the action. */
  alternatives?(): string[];
  titleOf?(to: string): string;
}

/** One step of a plan for a whole file. The range says where to report a refusal. */
export interface Step extends Range {
  rewrite(): Rewrite;
  /** It would stand in other attributes' way, as a new macro does, so imitation leaves it to the attribute's last stage. */
  isLate?: boolean;
}

export interface PlanOptions {
  /** What would be lost rather than rewritten, such as a macro that is not used yet, stays. */
  keepsUnused?: boolean;
}

export interface Attribute {
  id: number;
  name: string;
  languages: readonly Language[];
  /** Empty for an open attribute, whose values come from a profile. */
  values: readonly string[];
  /** Changes what the program does, so it is rewritten only on request. */
  unsafe?: boolean;
  /** The value that takes something away for good. No finding suggests it. */
  removal?: string;
  /** In the order of the text. */
  sites(program: Program): Site[];
  /**
   * The steps that bring a file to a target's tallies, which are data from outside and may be empty. Open attributes
   * need one; for closed ones the default rewrites each discrepant site. Steps that collide are planned again.
   */
  plan?(program: Program, target: readonly Tally[], options?: PlanOptions): Step[];
  /** Tallies unlike the file's own, to hide behind when there is no author to imitate. Open attributes need one. */
  contrast?(own: readonly Tally[], random: Random, language: Language): Tally[];
}
