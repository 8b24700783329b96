/** Unknown macros whose uses parse as ordinary code, and that only what the names mean gives away. */
import { declaredBy, type Declared } from '../../syntax/declarations.ts';
import { KEYWORDS } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { isMacroLike } from '../../syntax/outline.ts';
import { argumentsOf, outermostFunction } from '../../syntax/shapes.ts';
import { isHeader } from '../linkage.ts';
import { lookUp, lookUpFrom } from '../lookup.ts';
import { programOf, type Program } from '../program.ts';
import { isGlobalName, isStandardMacro, isStdName } from '../standard-library.ts';
import { isVariable } from '../symbols.ts';
import { hasUnreadHeaders } from '../unseen-macros.ts';

/** They take the name of a member, which looks like a variable's. */
const TAKES_MEMBER = /^(container_of\w*|offsetofend|sizeof_field|\w*(list|rb)_\w*entry\w*)$/;

function isUnknown(name: Node | undefined): name is Node {
  if (!name?.isName || [isGlobalName, isStdName, isStandardMacro].some((isStandard) => isStandard(name.token)))
    return false;
  return !lookUp(name.token, name) && !lookUp(name.token, name, 'type');
}

/** `await done(x);` and `ATOMICALLY count = 0;` declare nothing. */
function isPrefixedStatement(declaration: Node): boolean {
  const type = declaration.child('type');
  const isMacroCall = type?.type === 'macro_type_specifier';
  if (type?.index !== 0 || !(isMacroCall || isUnknown(type)) || !outermostFunction(declaration)) return false;
  const [declared] = declaredBy(declaration) as (Declared | undefined)[];
  if (!declared?.name.isName) return false;
  const { name, declarator } = declared;
  const { tree, scopes } = programOf(name);
  const symbol = scopes.declared.get(name);
  const isRedeclared = symbol !== undefined && symbol.declarations[0].name !== name;
  const hidden = lookUpFrom(scopes.around(declaration).parent, name.token, name, 'value');
  const isCall = declarator.first === name.first && tree.lexemes[name.last + 1].text === '(';
  if (isCall && (hidden?.kind === 'function' || isRedeclared)) return true;
  if (isMacroCall) return hidden !== undefined || isRedeclared;
  // With any unknown word before it, `count = 0;` may assign to the variable that it seems to hide.
  const isAssignment = declarator.first === name.first && tree.lexemes[name.last + 1].text === '=';
  if (isAssignment && hidden && isVariable(hidden) && !type.token.endsWith('_t')) return true;
  const mayBeMacro = isMacroLike(type.token) || /^[a-z_]+(?<!_t)$/.test(type.token);
  // A variable that is used later is one. A function's name is only ever called.
  const isOnlyCalled = (use: Node): boolean => tree.lexemes[use.last + 1]?.text === '(';
  const uses = tree.named(name.token, scopes.around(declaration).node);
  // A member of a class that we cannot see is declared nowhere.
  const isUsedBefore = tree
    .named(name.token, outermostFunction(declaration))
    .some((use) => use.first < name.first && use.type === 'identifier' && !lookUp(use.token, use));
  const isKnown = hidden !== undefined || isRedeclared || isUsedBefore;
  return mayBeMacro && (isKnown || (isCall ? uses.every(isOnlyCalled) : uses.length === 1));
}

/** The `PACKED` of `struct S { ... } PACKED;`. */
function trailingMacroOf(declaration: Node): Node[] {
  const { tree } = declaration;
  const name = declaration.child('type')?.child('body') && declaration.child('declarator');
  const isAfterBody = (use: Node): boolean => tree.lexemes[use.first - 1]?.text === '}';
  return name?.isName && isMacroLike(name.token) && tree.named(name.token).every(isAfterBody) ? [name] : [];
}

/** Only a macro takes a type, and it may take a member's name with it. */
function takesTypeOrMember(call: Node): boolean {
  const callee = call.child('function');
  if (callee?.type !== 'identifier' || argumentsOf(call).length < 2 || !isUnknown(callee)) return false;
  const isType = (argument: Node): boolean =>
    argument.isName && (KEYWORDS.c.has(argument.token) || lookUp(argument.token, argument)?.kind === 'type');
  return TAKES_MEMBER.test(callee.token) || argumentsOf(call).some(isType);
}

export function macrosReadAsCode(program: Program): Node[] {
  const { tree } = program;
  // A header may rely on the macros of the file that includes it.
  if (!hasUnreadHeaders(program) && !isHeader(program)) return [];
  return [
    ...tree.ofType('declaration').filter(isPrefixedStatement),
    ...tree.ofType('declaration', 'field_declaration').flatMap(trailingMacroOf),
    ...tree.ofType('call_expression').filter(takesTypeOrMember),
  ];
}
