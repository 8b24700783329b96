/** Questions about expressions that name an object: what finds it, and what else can reach it. */
import { memo } from '../memo.ts';
import { attempt, Refusal } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { indexOf, withoutParentheses } from '../syntax/shapes.ts';
import { accessOf, isPrivate } from './access.ts';
import { isExported } from './linkage.ts';
import { isDeclaredWith, type NamedSymbol } from './symbols.ts';
import { typeOf } from './type-of.ts';
import { typeOfSymbol } from './type-of-declaration.ts';
import { isLibrary } from './types.ts';
import { allUsesOf } from './words.ts';

/** The values that are read to find a place: `i` and `p` in `grid[i].cells[*p]`, but not the arrays themselves. */
export function locatorsOf(expression: Node): Node[] {
  const place = withoutParentheses(expression);
  if (place.isName) return [];
  const object = /^(subscript|field|pointer)_expression$/.test(place.type) ? place.child('argument') : undefined;
  if (!object) return [place];
  const type = typeOf(object);
  const holdsPlace =
    place.tree.language !== 'java' &&
    (type.kind === 'array' || place.operator === '.' || isLibrary(type, 'vector', 'string', 'array', 'deque'));
  const index = place.type === 'subscript_expression' ? [indexOf(place) ?? place] : [];
  return [...(holdsPlace ? locatorsOf(object) : [object]), ...index];
}

/** No pointer or reference leads to it, though other functions may name it. */
export const isUnaliased = memo((symbol: NamedSymbol): boolean => {
  if (symbol.scope.node.tree.language === 'java' || isPrivate(symbol)) return true;
  const isOwn = symbol.kind !== 'field' && !isDeclaredWith(symbol, 'extern') && !isExported(symbol);
  const uses = isOwn && !typeOfSymbol(symbol).isReference && attempt(() => allUsesOf(symbol));
  return uses !== false && !(uses instanceof Refusal) && uses.every((use) => accessOf(use) !== 'escape');
});
