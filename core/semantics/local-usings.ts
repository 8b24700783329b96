/** A `using` or a namespace alias inside a function changes what names mean from there to the end of its block. */
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { outermostFunction } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';
import { symbolOf } from './names.ts';
import { isLocal } from './symbols.ts';

const usingsByFunction = memo((tree: Tree) =>
  Map.groupBy(tree.ofType('using_declaration', 'namespace_alias_definition'), outermostFunction),
);

/** Those that hold just before a node. */
function usingsAt(place: Node): Node[] {
  const owner = outermostFunction(place);
  const usings = (owner && usingsByFunction(place.tree).get(owner)) ?? [];
  return usings.filter((using) => using.last < place.first && using.enclosing('block')?.holds(place));
}

/** A name in `code` that the `using` may supply, hide or make ambiguous. */
function nameAffectedBy(using: Node, code: Node): Node | undefined {
  const names = code
    .find('identifier', 'type_identifier', 'namespace_identifier', 'literal_suffix')
    .filter((name) => name.previous?.type !== '::' && name.token !== 'std');
  const isDirective = using.type === 'using_declaration' && using.childOfType('namespace', 'enum');
  if (!isDirective) return names.find(({ token }) => using.tree.named(token, using).length > 0);
  return names.find((name) => {
    const symbol = symbolOf(name);
    return !symbol || !isLocal(symbol);
  });
}

/** Refuses if a name in `code` would come under a local `using`, or leave one, by moving to just before `place`. */
export function needSameUsingsAt(code: Node, place: Node): void {
  if (code.tree.language !== 'cpp') return;
  for (const using of new Set(usingsAt(code)).symmetricDifference(new Set(usingsAt(place)))) {
    const name = nameAffectedBy(using, code);
    need(!name, `a \`using\` could change what \`${name?.token}\` means there`);
  }
}
