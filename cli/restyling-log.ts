/** What restyling says on standard error: a summary for each file, and for several files their totals. */
import { attributeFor } from '../core/attributes/index.ts';
import { counted } from '../core/numbers.ts';
import type { Refused } from '../core/style/draft.ts';
import { NOT_MEASURED } from '../core/style/hide.ts';
import { summaryOf } from '../core/verdicts.ts';
import { describeCheck, SKIPPED, type CompilerCheck } from '../files/verify/check-result.ts';
import type { Verdict } from '../files/verify/index.ts';
import { warn } from './output.ts';
import type { Outcome } from './restyling.ts';

interface Checks {
  changed: boolean;
  verdict?: Verdict;
  compilerCheck?: CompilerCheck;
}

const REMEDY = 'The check needs a compiler, and what the original needs: -I, a compile_commands.json, or CLASSPATH.';

function describeChecks({ verdict, compilerCheck }: Checks): string {
  if (compilerCheck) return `; ${describeCheck(compilerCheck)}`;
  if (!verdict?.ok) return '';
  return `; both compile, ${verdict.ran ? 'and do the same on the input' : 'but were not run'}`;
}

export function warnOfRefused(path: string, refused: readonly Refused[]): void {
  for (const { line, attribute, reason } of refused)
    warn(`${path}:${line}: ${attributeFor(attribute).name} refused: ${reason}`);
}

export class RestylingLog {
  private readonly listsEveryRefusal: boolean;
  private readonly totals = { files: 0, changed: 0, rewritten: 0, refused: 0, unchecked: 0 };

  constructor(listsEveryRefusal: boolean) {
    this.listsEveryRefusal = listsEveryRefusal;
  }

  add(path: string, { rewritten, refused, notes, before, after }: Outcome, checks: Checks): void {
    const { totals } = this;
    const listed = refused.filter(({ byCompiler }) => byCompiler || this.listsEveryRefusal);
    warnOfRefused(path, listed);
    warn(`${path}: ${rewritten} rewritten, ${refused.length} refused${describeChecks(checks)}`);
    if (before && after) warn(`${path}: before, ${summaryOf(before)}; after, ${summaryOf(after)}`);
    for (const note of notes) if (note !== NOT_MEASURED || totals.files === 0) warn(`${path}: ${note}`);
    totals.files++;
    totals.changed += Number(checks.changed);
    totals.rewritten += rewritten;
    totals.refused += refused.length;
    totals.unchecked += Number(checks.compilerCheck?.status === 'unchecked' && checks.compilerCheck !== SKIPPED);
  }

  end(): void {
    const { files, changed, rewritten, refused, unchecked } = this.totals;
    const more = refused > 0 && !this.listsEveryRefusal ? ' (--verbose lists them)' : '';
    if (files > 1) warn(`${changed} of ${files} files changed: ${rewritten} rewritten, ${refused} refused${more}`);
    if (unchecked === 0) return;
    warn(`${counted(unchecked, 'changed file')} ${unchecked === 1 ? 'was' : 'were'} not checked. ${REMEDY}`);
  }
}
