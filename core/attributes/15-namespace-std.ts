import type { Program } from '../semantics/program.ts';
import { usingDirectives } from '../semantics/standard/usage.ts';
import type { Attribute, Site } from './attribute.ts';
import { qualify } from './namespace/qualify.ts';
import { useDirective } from './namespace/use-directive.ts';

function sites(program: Program): Site[] {
  const directives = usingDirectives(program);
  if (directives.length > 0)
    return [{ start: directives[0].start, end: directives[0].end, value: 'using', rewrite: () => qualify(program) }];
  const [first] = program.tree.named('std');
  return first
    ? [{ start: first.start, end: first.end, value: 'qualified', rewrite: () => useDirective(program) }]
    : [];
}

export const namespaceStd: Attribute = {
  id: 15,
  name: 'namespace-std',
  languages: ['cpp'],
  values: ['using', 'qualified'],
  sites,
};
