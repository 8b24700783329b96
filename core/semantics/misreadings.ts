import type { StandIn } from '../syntax/lexeme.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf, isValueUnused, lastNameOf } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';
import { lookUp } from './lookup.ts';
import { macrosReadAsCode } from './macros/misread-macros.ts';
import { programOf, type Program } from './program.ts';
import { isGlobalName, isStdName } from './standard-library.ts';
import { isVariable } from './symbols.ts';

function namesValue(type: Node | undefined): boolean {
  const symbol = type?.isName ? lookUp(type.token, type) : undefined;
  return (
    symbol !== undefined &&
    isVariable(symbol) &&
    symbol.declarations[0].declaration.type !== 'ERROR' &&
    !symbol.declarations[0].declaration.parent?.type.startsWith('template')
  );
}

/** Unread code mentions it where it could be declaring a variable. */
function mayNameValue(type: Node | undefined): boolean {
  if (!type?.isName || !programOf(type).scopes.isUncertain(type)) return false;
  return !isGlobalName(type.token) && !isStdName(type.token) && !lookUp(type.token, type, 'type');
}

/** `(a) * b` and `a < b || c > (d)`, where we cannot tell what `a` is. */
function ambiguitiesIn(tree: Tree): Node[] {
  if (tree.unread.size === 0) return [];
  const casts = tree
    .ofType('cast_expression')
    .filter(
      (cast) => /^[-+*&(]/.test(cast.child('value')?.spelling ?? '') && mayNameValue(cast.child('type')?.child('type')),
    )
    .filter((cast) => cast.child('type')?.find('abstract_pointer_declarator').length === 0);
  const templates = tree
    .ofType('template_function')
    .filter((node) => node.find('binary_expression').length > 0 && mayNameValue(lastNameOf(node)));
  return [...casts, ...templates];
}

function variablesReadAsTemplates(tree: Tree): Node[] {
  return tree
    .ofType('template_function', 'template_type')
    .filter((node) => node.field !== 'name' && namesValue(lastNameOf(node)));
}

/** A `<=`, which opens no template, for each `<` after a variable, if the parser took any of them to open one. */
export function comparisonsReadAsTemplates({ tree }: Program): StandIn[] {
  if (variablesReadAsTemplates(tree).length === 0) return [];
  const isCompared = (name: Node): boolean =>
    tree.lexemes[name.last + 1]?.text === '<' &&
    !/^(::|\.|->)$/.test(tree.lexemes[name.first - 1]?.text) &&
    namesValue(name);
  return tree
    .ofType('identifier', 'type_identifier')
    .filter(isCompared)
    .map(({ last }) => ({ first: last + 1, last: last + 1, text: '<=', type: '<' }));
}

/** `int (i) = 0;` and `int (i);` declare `i`. */
export function declarationsReadAsCasts(tree: Tree): Node[] {
  if (tree.language === 'java') return [];
  return tree.ofType('call_expression').filter((call) => {
    const [callee] = call.children;
    const whole = call.field === 'left' && call.parent?.type === 'assignment_expression' ? call.parent : call;
    if (!isValueUnused(whole) || !argumentsOf(call)[0]?.isName || argumentsOf(call).length > 1) return false;
    return callee.type === 'primitive_type' || (callee.isName && lookUp(callee.token, callee)?.kind === 'type');
  });
}

/**
 * The grammars cannot tell a variable from a type, so they can read `(a) * b` as a cast, `a * b;` as a declaration and
 * `a < b || c > (d)` as a template. Knowing the names, we can, and leave those places unread.
 */
export function misreadingsIn(program: Program): Node[] {
  const { tree, scopes, language } = program;
  if (language === 'java') return [];
  const suspects = [
    ...tree.ofType('cast_expression').filter((cast) => namesValue(cast.child('type')?.child('type'))),
    ...tree.ofType('declaration').filter((node) => namesValue(node.child('type'))),
    ...variablesReadAsTemplates(tree),
    ...tree.ofType('template_method').filter((node) => node.find('binary_expression').length > 0),
    // No function returns a function: `NAME(a)(int b) {` starts with a macro.
    ...tree
      .ofType('function_declarator')
      .filter((node) => node.parent?.type === node.type && node.parent.parent?.type === 'function_definition'),
    ...ambiguitiesIn(tree),
    ...macrosReadAsCode(program),
    // The grammar takes the `p` of `s.*p` for a member's name.
    ...tree.ofType('field_expression').filter(({ operator }) => operator === '.*'),
    // In `(T) - x`, it is the other way round.
    ...tree.ofType('parenthesized_expression').filter(({ children: [, inner], parent, next }) => {
      const isOperand = parent?.type === 'binary_expression' || (parent?.type === 'unary_expression' && !next);
      return isOperand && inner?.isName && lookUp(inner.token, inner)?.kind === 'type';
    }),
  ];
  const constructions = [...scopes.constructions];
  return suspects.filter((node) => !constructions.some((construction) => construction.holds(node)));
}
