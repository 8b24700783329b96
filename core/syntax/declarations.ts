import type { Node } from './node.ts';

/** One name that a declaration introduces. */
export interface Declared {
  name: Node;
  /** The name with its `*`, `[]` and parameters, and its initialiser where the grammar keeps that with it. */
  declarator: Node;
  /** The node that holds the type and the modifiers. */
  declaration: Node;
  initializer?: Node;
}

const WRAPPERS = new Set([
  'reference_declarator',
  'parenthesized_declarator',
  'attributed_declarator',
  'variadic_declarator',
  'abstract_reference_declarator',
  'abstract_parenthesized_declarator',
]);

/** One step from a C or C++ declarator towards its name. */
function innerDeclarator(declarator: Node): Node | undefined {
  if (!WRAPPERS.has(declarator.type)) return declarator.child('declarator');
  return declarator.children.find((child) => child.isNamed && child.type !== 'ms_call_modifier');
}

/** From the whole declarator in to the name, which may be qualified, an operator or a structured binding. */
export function declaratorChain(declarator: Node | undefined): Node[] {
  const chain: Node[] = [];
  for (let link = declarator; link; link = innerDeclarator(link)) chain.push(link);
  return chain;
}

/** The declarator that makes the name a function, and not a pointer to one. */
export function functionDeclaratorOf(declarator: Node | undefined): Node | undefined {
  const nearest = declaratorChain(declarator).findLast(
    (link) => link.type.endsWith('_declarator') && !/^(parenthesized|attributed)_/.test(link.type),
  );
  return nearest?.type.endsWith('function_declarator') ? nearest : undefined;
}

/** For any node that declares: a declaration, parameter, field, typedef, function, for-each loop or resource. */
export function declaredBy(declaration: Node): Declared[] {
  const own = declaration.tree.language === 'java' ? declaration.child('name') : undefined;
  if (own) {
    const initializer = declaration.type === 'resource' ? declaration.child('value') : undefined;
    return [{ name: own, declarator: declaration, declaration, initializer }];
  }
  return declaration.children
    .filter((child) => child.field === 'declarator' || child.type === 'variable_declarator')
    .flatMap((declarator) => {
      const after = declarator.next?.type === '=' ? declarator.next.next : declarator.next;
      const isInitializer = after?.field === 'value' || after?.field === 'default_value';
      const initializer = declarator.child('value') ?? (isInitializer ? after : undefined);
      const core =
        declarator.type === 'variable_declarator' ? declarator.child('name') : declaratorChain(declarator).at(-1);
      if (!core || core.type.startsWith('abstract_') || WRAPPERS.has(core.type)) return [];
      const names = core.type === 'structured_binding_declarator' ? core.namedChildren : [core];
      return names.map((name) => ({ name, declarator, declaration, initializer }));
    });
}

const MODIFIER_HOLDERS = new Set(['modifiers', 'storage_class_specifier', 'type_qualifier']);

/** Such as `static`, `const`, `final` or `private`, written before the declarators. */
export function hasModifier(declaration: Node, modifier: string): boolean {
  // An unknown macro in a function's head may stand for anything. Of that, `constexpr` allows its body the least.
  if (modifier === 'constexpr' && declaration.type === 'function_definition' && declaration.childOfType('ERROR'))
    return true;
  return declaration.children.some(
    (child) =>
      child.type === modifier ||
      (MODIFIER_HOLDERS.has(child.type) && child.children.some((keyword) => keyword.token === modifier)),
  );
}

/** The parameter declarations of a function definition or lambda. */
export function parametersOf(definition: Node): Node[] {
  const holder = functionDeclaratorOf(definition.child('declarator')) ?? definition;
  const parameters = holder.child('parameters');
  return parameters?.isName ? [parameters] : (parameters?.namedChildren ?? []);
}

const NEVER_DECLARES = /^(?:[-+*(!~]|(?:delete|this) |\w+ (?:[-+*/%|&^]?=|<<=?|>>=?|\.|->|\+\+|--|\[) )/;

/** The names in unread code that it could be declaring. */
export function possiblyDeclaredBy(unread: Node): Node[] {
  const names = unread.children.filter((leaf) => leaf.isName && !/^(\.|->)$/.test(leaf.previous?.token ?? ''));
  // Java's patterns declare names in the middle of an expression.
  if (unread.tree.language === 'java') return names.filter((name) => !/^[.(]$/.test(name.next?.token ?? ''));
  const isOneStatement = unread.children.slice(0, -1).every(({ token }) => token !== ';');
  if (isOneStatement && NEVER_DECLARES.test(unread.spelling)) return [];
  const inInitializers = new Set<Node>();
  let depth = 0;
  let initializerDepth = Infinity;
  for (const leaf of unread.children) {
    const { token } = leaf;
    depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
    if (depth < initializerDepth || (depth === initializerDepth && /^[,;:]$/.test(token))) initializerDepth = Infinity;
    if (token === '=') initializerDepth = Math.min(initializerDepth, depth);
    if (depth >= initializerDepth) inInitializers.add(leaf);
  }
  return names.filter((name) => !inInitializers.has(name) && name.next?.token !== '::');
}
