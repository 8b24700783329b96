/** Changes how a Java file imports the JDK's classes. */

import { sort, sum } from 'd3-array';
import { memo } from '../../memo.ts';
import { attempt, need, Refusal, refuse, succeeds } from '../../refusal.ts';
import { blindSpotsOf, needClearView } from '../../semantics/blind-spots.ts';
import { linksIn } from '../../semantics/documentation.ts';
import { isWholeProgram } from '../../semantics/linkage.ts';
import { symbolOf } from '../../semantics/names.ts';
import type { Program } from '../../semantics/program.ts';
import { classesOf, isStandardName, isStandardPackage } from '../../semantics/standard-library.ts';
import { keyOf } from '../../semantics/symbols.ts';
import { wordTokens } from '../../semantics/words.ts';
import type { Tally } from '../../style/style.ts';
import { insert, replace, type Edit } from '../../syntax/edits.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { at, overlapping } from '../../syntax/ranges.ts';
import { removeText } from '../../syntax/statements.ts';
import type { Rewrite, Step } from '../attribute.ts';
import { isHabitIn } from '../definitions/definition-attribute.ts';
import { withComments } from '../definitions/preamble.ts';

interface Import {
  node: Node;
  path: string;
  owner: string;
  /** A class, or `*`. */
  name: string;
}

/** Every JDK and every module has these. */
const EVERYWHERE = words(`java.io java.math java.net java.nio java.security java.text java.util java.util.concurrent
  java.util.concurrent.atomic java.util.regex java.util.zip`);

/** A module may lack these, but a program that stands alone has them. */
const IN_WHOLE_JDKS = words(`java.awt java.awt.event java.awt.geom java.awt.image java.lang.reflect java.nio.channels
  java.nio.charset java.nio.file java.util.concurrent.locks java.util.logging`);

const pathOf = (declaration: Node): string => declaration.spelling.replace(/^import | |;$/g, '');
const ownerOf = (path: string): string => path.replace(/\.[^.]*$/, '');
const nameOf = (path: string): string => path.replace(/.*\./, '');

/** The imports from the JDK packages that we know, but not of nested classes or static members. */
export const importsOf = memo(({ tree }: Program): Import[] =>
  tree.ofType('import_declaration').flatMap((node) => {
    const path = pathOf(node);
    const [owner, name] = [ownerOf(path), nameOf(path)];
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
  const links = program.tokens.flatMap(({ kind, text }) => (kind === 'comment' ? linksIn(text, 'java') : []));
  const inDocs = links.flatMap((link) => link.match(/(?<![\w.#])[A-Z]\w*/g) ?? []);
  // Near a parse error, any word may be a type.
  const inDoubt = blindSpotsOf(program)
    .flatMap((spot) => overlapping(program.tokens, spot))
    .filter(({ text }) => /^[A-Z]/.test(text));
  return [...new Set([...inCode.map(([text]) => text), ...inDocs, ...inDoubt.map(({ text }) => text)])];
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

/** The target's habitual imports that can mean nothing here, since the file names none of their classes. */
function idlePaths(program: Program, target: readonly Tally[]): string[] {
  const isIdle = (path: string): boolean => {
    const [owner, name] = [ownerOf(path), nameOf(path)];
    const isAvailable = EVERYWHERE.has(owner) || (isWholeProgram(program) && IN_WHOLE_JDKS.has(owner));
    if (!isAvailable || importsOf(program).some((one) => one.path === path && suppliedBy(one, program).length > 0))
      return false;
    const isNamed = (word: string): boolean =>
      foreignNamesOf(program).includes(word) || program.scopes.symbols.some((symbol) => symbol.name === word);
    const isImported = program.tree
      .named(name)
      .map((use) => use.enclosing('import_declaration'))
      .some((declaration) => !declaration || pathOf(declaration) !== path);
    return name === '*'
      ? !foreignNamesOf(program).some((used) => classesOf(owner).has(used))
      : classesOf(owner).has(name) && !isNamed(name) && !isImported;
  };
  const paths = target
    .filter(isHabitIn(target))
    .map(({ value }) => value)
    .filter(isIdle);
  return [...new Map(paths.map((path) => [path.endsWith('*') ? path : nameOf(path), path])).values()];
}

/** Puts the paths where the JDK imports are, or would be, in the target's order. */
function importEdits(program: Program, paths: readonly string[], target: readonly Tally[]): Edit[] {
  const { text, tree } = program;
  const rankOf = (path: string): number => target.findIndex(({ value }) => value === path) + 1 || target.length + 1;
  const ordered = sort(new Set(paths), rankOf, (path) => path);
  const [first, ...others] = importsOf(program).map(({ node }) => node) as (Node | undefined)[];
  if (
    ordered.join() ===
    importsOf(program)
      .map(({ path }) => path)
      .join()
  )
    return [];
  const lines = ordered.map((path) => `import ${path};`).join('\n');
  if (first)
    return [
      lines ? replace(first, lines) : removeText(text, first),
      ...others.map((node) => removeText(text, node as Node)),
    ];
  const anchor = tree.ofType('package_declaration', 'import_declaration').at(-1);
  if (anchor) return [insert(anchor.end, `${anchor.type === 'package_declaration' ? '\n' : ''}\n${lines}`)];
  return tree.root.children.length > 0
    ? [insert(withComments(program, tree.root.children[0]).start, `${lines}\n\n`)]
    : [];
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
  return { edits: importEdits(program, [...pathsLike(program, target), ...idlePaths(program, target)], target) };
}

export function planImports(program: Program, target: readonly Tally[]): Step[] {
  const imports = importsOf(program);
  const { start, end } = imports[0]?.node ?? at(0);
  const whole = attempt(() => rewriteImports(program, target));
  if (!(whole instanceof Refusal)) return [{ start, end, rewrite: () => whole }];
  // Each class still comes from where it did, but what supplies nothing can come and go.
  const foreign = imports.filter(({ path }) => !target.some(({ value }) => value === path));
  const stuck = foreign.filter(({ node }) => !succeeds(() => removeImport(program, node)));
  const kept = imports.filter((one) => !foreign.includes(one) || stuck.includes(one)).map(({ path }) => path);
  const rewrite = (): Rewrite => ({ edits: importEdits(program, [...kept, ...idlePaths(program, target)], target) });
  const refusals = stuck.map(({ node }) => ({ start: node.start, end: node.end, rewrite: () => refuse(whole.reason) }));
  return [...refusals, { start, end, rewrite }];
}
