import { LANGUAGES, type Language } from '../languages.ts';
import type { Random } from '../random.ts';
import type { Program } from '../semantics/program.ts';
import { standardIncludes } from '../semantics/standard/inclusion.ts';
import type { Tally } from '../style/style.ts';
import type { Attribute, Site } from './attribute.ts';
import { planIncludes, removeInclude } from './includes/headers.ts';
import { importsOf, planImports, removeImport } from './includes/imports.ts';

function sites(program: Program): Site[] {
  if (program.language === 'java') {
    return importsOf(program).map(({ node, path, name }) => ({
      start: node.start,
      end: node.end,
      value: path,
      role: name === '*' ? 'wildcard' : 'single',
      rewrite: () => removeImport(program, node),
      alternatives: () => ['none'],
      titleOf: () => `Remove the import of ${path}`,
    }));
  }
  return standardIncludes(program).map(({ name, directive: { start, end } }) => ({
    start,
    end,
    value: `<${name}>`,
    rewrite: () => removeInclude(program, name),
    alternatives: () => ['none'],
    titleOf: () => `Replace <${name}> by the headers that are needed`,
  }));
}

/** Java goes from one form of import to the other. C and C++ keep only the headers that they need. */
function contrast(own: readonly Tally[], _: Random, language: Language): Tally[] {
  if (language !== 'java') return [];
  const hasWildcard = own.some(({ role }) => role === 'wildcard');
  return [{ value: '', count: 1, role: hasWildcard ? 'single' : 'wildcard' }];
}

export const includes: Attribute = {
  id: 13,
  name: 'includes',
  languages: LANGUAGES,
  values: [],
  sites,
  plan: (program, target) => (program.language === 'java' ? planImports : planIncludes)(program, target),
  contrast,
};
