import { C_AND_CPP } from '../languages.ts';
import { isLocal, type NamedSymbol } from '../semantics/symbols.ts';
import { typeOfSymbol } from '../semantics/type-of-declaration.ts';
import { isZeroList, toDynamic } from './arrays/to-dynamic.ts';
import { allocationOf, toStatic } from './arrays/to-static.ts';
import type { Attribute, Site } from './attribute.ts';

function siteFor(symbol: NamedSymbol): Site[] {
  const [declared] = symbol.declarations;
  const { declarator, declaration } = declared;
  if (symbol.kind !== 'variable' || !declarator.isWritten || declaration.tree !== symbol.scope.node.tree) return [];
  const site = { start: declarator.start, end: declarator.end, role: isLocal(symbol) ? 'local' : 'global' };
  const allocation = allocationOf(declared.initializer);
  if (allocation) return [{ ...site, value: 'dynamic', rewrite: () => toStatic(symbol, allocation) }];
  // A table of values is data, not room that could be had in either way.
  const isRoom = typeOfSymbol(symbol).kind === 'array' && (!declared.initializer || isZeroList(declared.initializer));
  return isRoom ? [{ ...site, value: 'static', rewrite: () => toDynamic(symbol) }] : [];
}

export const allocation: Attribute = {
  id: 19,
  name: 'allocation',
  languages: C_AND_CPP,
  values: ['static', 'dynamic'],
  sites: ({ scopes }) => scopes.symbols.flatMap(siteFor).sort((a, b) => a.start - b.start),
};
