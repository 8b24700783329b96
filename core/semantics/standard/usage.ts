/** How a C or C++ file uses the standard library's names. */
import { memo } from '../../memo.ts';
import type { Node } from '../../syntax/node.ts';
import { overlapping } from '../../syntax/ranges.ts';
import { CONDITIONAL_ARMS, lastNameOf } from '../../syntax/shapes.ts';
import { isConditional } from '../macros/directives.ts';
import { pragmaWordsOf } from '../mentions.ts';
import { isMemberName, meaningOf } from '../names.ts';
import { programOf, type Program } from '../program.ts';
import { tokensBehind } from '../unseen-macros.ts';

/** Each `using namespace std;`. */
export const usingDirectives = memo(({ tree }: Program): Node[] =>
  tree.ofType('using_declaration').filter(({ spelling }) => /^using namespace (:: )?std ;$/.test(spelling)),
);

/** Here or in a project header, in any scope. */
export function hasUsingDirective(program: Program): boolean {
  return usingDirectives(program).length > 0 || (program.headers !== undefined && hasUsingDirective(program.headers));
}

/** Whether `using namespace std;` holds at a place, in every configuration that compiles it. */
export function seesStd(place: Node): boolean {
  return usingDirectives(programOf(place)).some(({ parent, last }) => {
    const isOtherArm = CONDITIONAL_ARMS.includes(parent?.type ?? '') && parent?.child('alternative')?.holds(place);
    return last < place.first && parent?.holds(place) && !isOtherArm;
  });
}

/** Whether `::` stands before it. */
export function isQualified(name: Node): boolean {
  return name.tree.lexemes[name.first - 1]?.text === '::';
}

export function isQualifiedByStd(name: Node): boolean {
  return isQualified(name) && name.tree.lexemes[name.first - 2]?.text === 'std';
}

/** The call that a name, with any qualifier and template arguments, is the function of. */
export function callOf(name: Node): Node | undefined {
  let callee = name;
  while (callee.field === 'name' && callee.parent) callee = callee.parent;
  return callee.field === 'function' ? callee.parent : undefined;
}

/** A global function of the user's does not hide the library's: they overload each other. */
function mayBeLibrarys(name: Node): boolean {
  const namesBase = [name.parent, name.parent?.parent].some(
    (holder) => holder?.type === 'field_initializer' && holder.first === name.first,
  );
  if (name.type === 'statement_identifier' || (isMemberName(name) && !namesBase)) return false;
  const meaning = meaningOf(name);
  if (typeof meaning === 'string') return !isQualified(name) || isQualifiedByStd(name) || name.previous?.index === 0;
  const isSpecialised = meaning.kind === 'type' && meaning.declarations[0].name.parent?.type === 'template_type';
  return meaning.scope.kind === 'file' && (meaning.kind === 'function' || isSpecialised);
}

/**
 * Every word that a standard header may have to supply, with its uses in the tree. A word has none there if it is a
 * type such as `size_t`, or stands in an `#if`, a pragma or a macro that is not expanded.
 */
export const libraryWordsOf = memo((program: Program): Map<string, Node[]> => {
  const { tree, preprocessed } = program;
  const found = new Map<string, Node[]>();
  for (const [word, names] of tree.names) {
    const uses = names.filter((name) => name.parent?.hasError || mayBeLibrarys(name));
    if (uses.length > 0) found.set(word, uses);
  }
  const others = [
    ...preprocessed.lexemes
      .filter(({ kind, text }) => kind === 'word' && !tree.names.has(text))
      .map(({ text }) => text),
    ...pragmaWordsOf(program),
    ...preprocessed.directives.filter(isConditional).flatMap(({ operands }) => operands.map(({ text }) => text)),
    ...preprocessed.blindSpots.flatMap((spot) => overlapping(program.tokens, spot)).map(({ text }) => text),
    ...tokensBehind([...preprocessed.expander.uncertain.values()].flat(), program),
  ];
  for (const word of others) if (!found.has(word) && /^[a-z_]\w*$/i.test(word)) found.set(word, []);
  return found;
});

/** The name of the library's function that a call runs. */
export function libraryCallee(call: Node): string | undefined {
  const name = call.type === 'call_expression' ? lastNameOf(call) : undefined;
  return name?.type === 'identifier' && meaningOf(name) === 'outside' ? name.token : undefined;
}
