/** `repaired`: it compiles without some rewrites, which are among the refusals. */
export type CompilerCheck = { status: 'passed' | 'repaired' } | { status: 'unchecked'; reason: string };

export function describeCheck(check: CompilerCheck): string {
  if (check.status === 'unchecked') return `not checked by a compiler: ${check.reason}`;
  return check.status === 'passed' ? 'the result compiles' : 'the result compiles, without the rewrites that did not';
}

export const SKIPPED: CompilerCheck = { status: 'unchecked', reason: '--no-verify was given' };
