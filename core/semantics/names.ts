import { memo, recursiveMemo } from '../memo.ts';
import { need } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { CONDITIONAL_ARMS, conditionOf, lastNameOf } from '../syntax/shapes.ts';
import { mayInheritUnseen } from './inheritance.ts';
import { classSeenFrom, enclosingClass, lookUpFrom, memberOf, seesUnknownMembers } from './lookup.ts';
import {
  isOwnTypeName,
  isRedeclaredInBlock,
  mayBeHiddenByUsing,
  mayBeImportedBack,
  mayBeUsersMember,
  mayQualifyOwnName,
} from './lookup-limits.ts';
import { programOf } from './program.ts';
import { isGlobalName, isStandardName, isStdName } from './standard-library.ts';
import { isDeclaredWith, isVariable, type NamedSymbol, type NameSpace, type Scope } from './symbols.ts';
import { typeOf } from './type-of.ts';
import { typeOfSpecifier } from './type-of-declaration.ts';
import type { Type } from './types.ts';

/** `outside`: nothing that we can see declares it here (the library, a label, a package). `doubt`: we cannot tell. */
export type Meaning = NamedSymbol | 'outside' | 'doubt';

const NOT_LOOKED_UP = new Set([
  'package_declaration',
  'import_declaration',
  'scoped_identifier',
  'labeled_statement',
  'goto_statement',
  'break_statement',
  'continue_statement',
  'attribute',
  'ms_declspec_modifier',
  'gnu_asm_goto_list',
]);
const NAME_HOLDERS = new Set(['template_function', 'template_type', 'template_method', 'destructor_name']);
const TAGGED = new Set(['struct_specifier', 'union_specifier', 'enum_specifier', 'class_specifier']);

/** Attributes whose first argument is a word of the compiler's, as in `format(printf, 1, 2)`. */
const TAKES_KEYWORD = /^(__)?(format|mode|access|availability|cpu_specific)(__)?$/;

function isAttributeName(name: Node): boolean {
  const attribute = name.field === 'function' ? name.parent : name;
  return name.parent?.type === 'attribute' || attribute?.parent?.parent?.type === 'attribute_specifier';
}

/** The grammar reads `__attribute__((cleanup(f)))` as a call. */
function isAttributeWord(name: Node): boolean {
  const { parent } = name;
  if (isAttributeName(name)) return true;
  const callee = parent?.type === 'argument_list' && name.index === 1 ? parent.previous : undefined;
  return callee !== undefined && TAKES_KEYWORD.test(callee.token) && isAttributeName(callee);
}

export const meaningOf = recursiveMemo<Node, Meaning>('doubt', (name) => {
  const program = programOf(name);
  const declared = program.scopes.declared.get(name);
  if (declared) return declared;
  if (program.scopes.isUncertain(name)) return 'doubt';
  if (program.preprocessed.expander.uncertain.has(name.tree.lexemes[name.first])) return 'doubt';
  if (name.parent?.type === 'scoped_identifier' && mayBeImportedBack(name)) return 'doubt';
  if (!name.parent || NOT_LOOKED_UP.has(name.parent.type) || isAttributeWord(name)) return 'outside';
  return program.language === 'java' ? javaMeaning(name, name.parent) : cMeaning(name);
});

/** The declaration that an identifier certainly refers to. */
export function symbolOf(name: Node | undefined): NamedSymbol | undefined {
  const meaning = name?.isName ? meaningOf(name) : undefined;
  return typeof meaning === 'string' ? undefined : meaning;
}

function cMeaning(name: Node): Meaning {
  const whole = name.parent && NAME_HOLDERS.has(name.parent.type) ? name.parent : name;
  const { parent, field } = whole;
  if (parent?.type === 'field_expression' && field === 'field') {
    const object = typeOf(parent.child('argument'));
    const isArrow = parent.operator === '->';
    // A library's smart pointer or iterator passes `->` on to what it holds.
    const target = object.kind === 'pointer' ? object.to : object.kind === 'array' ? object.of : undefined;
    return isArrow && !target ? 'doubt' : memberMeaning((isArrow && target) || object, name, 'value');
  }
  if (parent?.type === 'field_initializer') {
    const body = enclosingClass(name);
    return (body && memberOf(body, name.token)) ?? 'doubt';
  }
  if (name.type === 'field_identifier') return 'doubt';
  if (isFriendName(whole)) return programOf(name).scopes.file.symbols.get(name.token) ?? 'outside';
  const qualified = field === 'scope' ? parent : whole;
  if (qualified?.field === 'name' && qualified.parent?.type === 'qualified_identifier') {
    return qualifiedMeaning(qualified.parent.child('scope'), name);
  }
  const isTag = field === 'name' && TAGGED.has(parent?.type ?? '');
  const isQualifier = field === 'scope';
  const asType = (isTag || isQualifier) && plainMeaning(name, 'type');
  if (asType && (isTag || asType !== 'outside')) return asType;
  const meaning = plainMeaning(name, 'value');
  const skipsValues = isQualifier || parent?.type === 'base_class_clause';
  if (!skipsValues || typeof meaning === 'string' || meaning.kind === 'type') return meaning;
  // Before `::` and in a list of bases, look-up passes over variables and functions.
  if (meaning.scope.kind === 'template') return meaning;
  return isOwnTypeName(name) ? 'doubt' : 'outside';
}

function qualifiedMeaning(qualifier: Node | undefined, name: Node): Meaning {
  const owner = qualifier ? meaningOf(lastNameOf(qualifier) ?? name) : undefined;
  if (owner === 'doubt') return owner;
  if (owner === 'outside') return qualifier && mayQualifyOwnName(qualifier, name) ? 'doubt' : owner;
  if (!qualifier || owner?.kind === 'namespace') {
    return lookUpFrom(programOf(name).scopes.file, name.token, name, 'value') ?? 'outside';
  }
  const type = typeOfSpecifier(qualifier);
  if (type.kind !== 'enum') return memberMeaning(type, name, 'value');
  return (owner?.bodies[0] && memberOf(owner.bodies[0], name.token)) ?? plainMeaning(name, 'value');
}

function javaMeaning(name: Node, parent: Node): Meaning {
  const isCalled = (parent.type === 'call_expression' && name.field === 'name') || name.previous?.type === '::';
  const space = isCalled ? 'method' : name.type === 'type_identifier' ? 'type' : 'value';
  if (parent.type === 'element_value_pair' && name.field === 'key') return 'doubt';
  if (parent.type === 'scoped_type_identifier' && name.index > 0) {
    return memberMeaning(typeOfSpecifier(parent.children[0]), name, 'type');
  }
  if (name.previous?.type === '.' || name.previous?.type === '::' || name.previous?.type === 'type_arguments') {
    return parent.childOfType('super') ? 'doubt' : memberMeaning(typeOf(parent.children[0]), name, space);
  }
  if (parent.type === 'function_definition' || parent.type.endsWith('annotation')) return plainMeaning(name, 'type');
  const selector = parent.type === 'switch_label' && parent.enclosing('switch_statement');
  if (selector && !selector.hasError) {
    const type = typeOf(conditionOf(selector));
    const isValue =
      type.kind === 'number' || (type.kind === 'library' && /^(String|Integer|Character)$/.test(type.name));
    if (!isValue) return memberMeaning(type, name, 'value');
  }
  const meaning = plainMeaning(name, space);
  const mayBeType = name.next?.type === '.' || name.next?.type === '::';
  return meaning === 'outside' && mayBeType ? plainMeaning(name, 'type') : meaning;
}

function memberMeaning(object: Type, name: Node, space: NameSpace): Meaning {
  if (object.kind === 'array') return 'outside';
  if (object.kind === 'library') return mayBeUsersMember(name) ? 'doubt' : 'outside';
  return (object.kind === 'class' && memberOf(object.body, name.token, space)) || 'doubt';
}

/** `friend void show(S);` declares a free function, even beside a member of that name. */
function isFriendName({ parent, field }: Node): boolean {
  return (
    field === 'declarator' &&
    parent?.type === 'function_declarator' &&
    parent.enclosing('friend_declaration', 'block')?.type === 'friend_declaration'
  );
}

/** Whether a member of the user's may have the name, in a class that look-up passed over on its way to `found`. */
function mayBeUnknownMember(name: Node, found: NamedSymbol | undefined): boolean {
  const { scopes, language } = programOf(name);
  if (language !== 'cpp' || !scopes.isMemberName(name.token)) return false;
  for (let scope: Scope | undefined = scopes.around(name); scope && scope !== found?.scope; scope = scope.parent) {
    const body = classSeenFrom(scope);
    const hasUnknownBase = !found && typeof body === 'object' && mayInheritUnseen(body, name.token, 'value');
    if (hasUnknownBase || seesUnknownMembers(scope)) return true;
  }
  return name.enclosing('enum_specifier')?.child('name')?.type === 'qualified_identifier';
}

function plainMeaning(name: Node, space: NameSpace): Meaning {
  const innermost = programOf(name).scopes.around(name);
  const symbol = lookUpFrom(innermost, name.token, name, space);
  if (mayBeUnknownMember(name, symbol)) return 'doubt';
  if (!symbol) return mayBeImportedBack(name) ? 'doubt' : 'outside';
  if (mayBeHiddenByUsing(symbol, name)) return 'doubt';
  for (let scope: Scope | undefined = innermost; scope && scope !== symbol.scope; scope = scope.parent) {
    const body = classSeenFrom(scope);
    if (body === 'unseen') return 'doubt';
    if (body && memberOf(body, name.token, space) === symbol) {
      // A base's member that is private, or that a template does not look at, gives way to an outer name.
      const mayGiveWay = symbol.scope !== body && (name.tree.language !== 'java' || isDeclaredWith(symbol, 'private'));
      return mayGiveWay && lookUpFrom(scope.parent, name.token, name, space) ? 'doubt' : symbol;
    }
    if (body && mayInheritUnseen(body, name.token, space)) return 'doubt';
  }
  const [{ declaration }] = symbol.declarations;
  const namespace = symbol.scope.kind === 'file' ? declaration.enclosing('namespace_definition') : undefined;
  if (namespace && !namespace.holds(name) && isStandardName(name.token, 'cpp')) return 'doubt';
  const isAbsentAtTimes = isOnlyInOtherArms(symbol, name);
  if (isAbsentAtTimes && isVariable(symbol) && (isGlobalName(name.token) || isStdName(name.token))) return 'doubt';
  const mayBeAbsent = symbol.isTentative || (isAbsentAtTimes && symbol.scope.kind !== 'file');
  return mayBeAbsent && lookUpFrom(symbol.scope.parent, name.token, name, space) ? 'doubt' : symbol;
}

/** Declared under an `#if` that the use is not under. */
function isOnlyInOtherArms({ declarations }: NamedSymbol, use: Node): boolean {
  if (use.tree.ofType('preproc_if').length === 0) return false;
  return declarations.every(({ declaration }) => {
    const arm = declaration.enclosing(...CONDITIONAL_ARMS);
    return arm !== undefined && (!arm.holds(use) || arm.child('alternative')?.holds(use));
  });
}

const byMeaning = memo((sameName: readonly Node[]) => Map.groupBy(sameName, meaningOf));

/** The identifiers that certainly name a symbol, in order, declarations included. */
export function knownUsesOf(symbol: NamedSymbol): readonly Node[] {
  return byMeaning(symbol.scope.node.tree.named(symbol.name)).get(symbol) ?? [];
}

/** The part of its file in which a symbol can be named. */
export function reachOf({ scope }: NamedSymbol): Node {
  return scope.kind === 'class' ? scope.node.tree.root : scope.node;
}

/** Like `knownUsesOf`, but refuses if another identifier might be one too. Macros may hide more: see `allUsesOf`. */
export function usesOf(symbol: NamedSymbol): readonly Node[] {
  const reach = reachOf(symbol);
  const doubts = byMeaning(reach.tree.named(symbol.name)).get('doubt') ?? [];
  const isMissed = doubts.some((name) => reach.holds(name) && (symbol.scope.kind === 'class' || !isMemberName(name)));
  need(!isMissed && !isRedeclaredInBlock(symbol), `it is not certain what each \`${symbol.name}\` refers to`);
  return knownUsesOf(symbol);
}

/** The `b` of `a.b`, which no local or global can capture. */
export function isMemberName(name: Node): boolean {
  if (name.tree.language !== 'java') return name.type === 'field_identifier';
  return name.previous?.type === '.' || name.previous?.type === '::';
}
