/** Changes how a Java file imports the JDK's classes. */

import { sum } from 'd3-array';
import { memo } from '../../memo';
import { attempt, need, Refusal, refuse } from '../../refusal';
import { needClearView } from '../../semantics/blind-spots';
import { isWholeProgram } from '../../semantics/linkage';
import { symbolOf } from '../../semantics/names';
import type { Program } from '../../semantics/program';
import { classesOf, isStandardName, isStandardPackage } from '../../semantics/standard-library';
import { keyOf } from '../../semantics/symbols';
import { wordTokens } from '../../semantics/words';
import type { Tally } from '../../style/style';
import { replace, type Edit } from '../../syntax/edits';
import { words } from '../../syntax/keywords';
import type { Node } from '../../syntax/node';
import { removeText } from '../../syntax/statements';
import type { Rewrite, Step } from '../attribute';
import { isHabitIn } from '../definitions/definition-attribute';

interface Import {
  node: Node;
  path: string;
  owner: string;
  /** A class, or `*`. */
  name: string;
}

/** Every JDK and every module has these. */
const EVERYWHERE = words('java.io java.math java.text java.util');

/** The imports from the JDK packages that we know, but not of nested classes or static members. */
export const importsOf = memo(({ tree }: Program): Import[] =>
  tree.ofType('import_declaration').flatMap((node) => {
    const path = node.spelling.replace(/^import | |;$/g, '');
    const [owner, name] = [path.replace(/\.[^.]*$/, ''), path.replace(/.*\./, '')];
    return isStandardPackage(owner) && !node.hasError ? { node, path, owner, name } : [];
  }),
);

/** The simple names that only an import, `java.lang` or another file of the package can explain. */
const foreignNamesOf = memo((program: Program): string[] => {
  const isSimple = (name: Node): boolean =>
    name.previous?.type !== '.' && !name.enclosing('import_declaration', 'package_declaration');
  const inCode = [...program.tree.names].filter(
    ([text, names]) => /^[A-Z]/.test(text) && names.some((name) => isSimple(name) && !symbolOf(name)),
  );
  const docs = program.tokens.filter(({ text }) => text.startsWith('/**')).map(({ text }) => text);
  const inDocs = [...docs.join().matchAll(/@(?:link\w*|see|throws|exception)\s+([A-Z]\w*)/g)].map(([, name]) => name);
  return [...new Set([...inCode.map(([text]) => text), ...inDocs])];
});

/** The names that an import supplies. */
function suppliedBy({ owner, name }: Import, program: Program): string[] {
  const singles = program.tree.ofType('import_declaration').map(({ spelling }) => /(\w+) ;$/.exec(spelling)?.[1]);
  return foreignNamesOf(program).filter((used) =>
    name === '*' ? classesOf(owner).has(used) && !singles.includes(used) : used === name,
  );
}

/** A newer JDK than our tables' may have added a class to the package. */
function needNamesExplained(program: Program): void {
  const isImported = (name: string): boolean =>
    wordTokens(program, name)[0]?.start < (program.tree.ofType('import_declaration').at(-1)?.end ?? 0);
  const stranger = foreignNamesOf(program).find(
    (name) => /[a-z]/.test(name) && !isStandardName(name, 'java') && !isImported(name),
  );
  need(!stranger, `it is not known where \`${stranger}\` comes from`);
}

export function removeImport(program: Program, node: Node): Rewrite {
  const found = importsOf(program).find((one) => one.node === node) as Import;
  needClearView(program, program.tree.root);
  need(suppliedBy(found, program).length === 0, 'the file needs it');
  if (found.name === '*') needNamesExplained(program);
  return { edits: [removeText(program.text, node)], isIndependent: true };
}

/** The paths that supply the same classes in the target's manner. */
function pathsLike(program: Program, target: readonly Tally[]): string[] {
  const imports = importsOf(program);
  const countOf = (role: string): number => sum(target, (tally) => (tally.role === role ? tally.count : 0));
  const likesWildcards = 3 * countOf('wildcard') > countOf('single');
  const supplied = imports.flatMap((one) => suppliedBy(one, program).map((name) => ({ name, owner: one.owner })));
  const habits = target.filter(isHabitIn(target)).map(({ value }) => value);
  const hasForeignWildcard = program.tree
    .ofType('import_declaration')
    .some((node) => node.spelling.endsWith('* ;') && !imports.some((one) => one.node === node));
  const wildcards: string[] = [];
  // A wildcard is safe if each name that it could supply is meant to come from it, or is imported by name.
  const claimsOther = (owner: string): boolean =>
    foreignNamesOf(program).some(
      (name) => classesOf(owner).has(name) && !supplied.some((one) => one.name === name && one.owner === owner),
    );
  const wanted = [
    ...(likesWildcards ? supplied.map(({ owner }) => owner) : []),
    ...[...EVERYWHERE].filter((owner) => habits.includes(`${owner}.*`)),
  ];
  for (const owner of new Set(wanted))
    if (owner !== 'java.lang' && !hasForeignWildcard && !claimsOther(owner)) wildcards.push(owner);
  const isCovered = ({ name, owner }: { name: string; owner: string }): boolean =>
    owner === 'java.lang' || (wildcards.includes(owner) && !classesOf('java.lang').has(name));
  const singles = supplied.filter((one) => !isCovered(one)).map(({ owner, name }) => `${owner}.${name}`);
  return [...new Set([...wildcards.map((owner) => `${owner}.*`), ...singles])].sort();
}

function rewriteImports(program: Program, target: readonly Tally[]): Rewrite {
  const imports = importsOf(program);
  // A class of the same package hides what a wildcard supplies, but not what is imported by name.
  need(isWholeProgram(program), 'a class in another file of the package could have the same name');
  needClearView(program, program.tree.root);
  needNamesExplained(program);
  const names = imports.flatMap((one) => suppliedBy(one, program));
  const isDeclared = (name: string): boolean => program.scopes.file.symbols.has(keyOf(name, 'type'));
  need(!names.some(isDeclared), 'the file declares a class of the same name');
  const paths = pathsLike(program, target);
  if (
    paths.join() ===
    imports
      .map(({ path }) => path)
      .sort()
      .join()
  )
    return { edits: [] };
  const lines = paths.map((path) => `import ${path};`).join('\n');
  const [first, ...others] = imports.map(({ node }) => node);
  const removal = (node: Node): Edit => removeText(program.text, node);
  return { edits: [lines ? replace(first, lines) : removal(first), ...others.map(removal)] };
}

export function planImports(program: Program, target: readonly Tally[]): Step[] {
  const imports = importsOf(program);
  const foreign = imports.filter(({ path }) => !target.some(({ value }) => value === path));
  if (foreign.length === 0) return [];
  const step = ({ start, end }: Node, rewrite: () => Rewrite): Step => ({ start, end, rewrite });
  const whole = attempt(() => rewriteImports(program, target));
  if (!(whole instanceof Refusal)) return [step(imports[0].node, () => whole)];
  return foreign.map((one) =>
    step(one.node, () =>
      suppliedBy(one, program).length > 0 ? refuse(whole.reason) : removeImport(program, one.node),
    ),
  );
}
