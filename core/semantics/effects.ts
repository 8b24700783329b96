import { memo, recursiveMemo } from '../memo.ts';
import { declaredBy, hasModifier, parametersOf } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf, lastNameOf, receiverOf } from '../syntax/shapes.ts';
import { accessOf, definesOperators, isPrivate, PURE_FUNCTIONS, PURE_METHODS } from './access.ts';
import { mayInitialiseClass } from './class-initialisation.ts';
import { hidesEffects, mayThrowWhenConstructed } from './constructions.ts';
import { hasActiveAnnotation, hasAttribute, isDecorated } from './declaration-attributes.ts';
import { hasForeignQualifier, isMap, MATH_FUNCTIONS } from './library-types.ts';
import { meaningOf } from './names.ts';
import { isPlainData } from './plain-data.ts';
import { programOf, type Program } from './program.ts';
import { isAutomatic, isDeclaredWith, isLocal, isVariable, type NamedSymbol } from './symbols.ts';
import { hasUnseenOverloads, typeOf } from './type-of.ts';
import { typeOfDeclared, typeOfParameter, typeOfSymbol } from './type-of-declaration.ts';
import { elementOf, isFloating, isLibrary, isScalar, type Type } from './types.ts';
import { unseenMacroAt } from './unseen-macros.ts';

/** What evaluating an expression or statement may do. Jumps are not effects: see `flow.ts`. */
export interface Effects {
  reads: Set<NamedSymbol>;
  writes: Set<NamedSymbol>;
  /** Through a pointer, a reference or an object, so that we cannot name the variable. */
  readsMemory: boolean;
  writesMemory: boolean;
  /** Input, output, a volatile access or code that we cannot see: anything but touching private locals. */
  isOpaque: boolean;
  /** An unseen macro, which can even touch private locals. */
  isUnbounded: boolean;
  /** A C++ map's `[]` adds the key if it is missing. */
  inserts: boolean;
  /** It can throw in Java, or is only defined under a guard in C: indexing, dereferencing, dividing. */
  mayFail: boolean;
  /** C++'s library throws here on a bad argument, which a program may rely on: `at`, `substr`. */
  mayThrow: boolean;
}

const FLAGS = ['readsMemory', 'writesMemory', 'isOpaque', 'isUnbounded', 'inserts', 'mayFail', 'mayThrow'] as const;

function none(): Effects {
  const flags = {
    readsMemory: false,
    writesMemory: false,
    isOpaque: false,
    isUnbounded: false,
    inserts: false,
    mayFail: false,
    mayThrow: false,
  };
  return { reads: new Set(), writes: new Set(), ...flags };
}

const OPAQUE: Effects = { ...none(), readsMemory: true, writesMemory: true, isOpaque: true, mayFail: true };
const UNEVALUATED = new Set(['decltype', 'alignof_expression', 'offsetof_expression']);
const ALWAYS_OPAQUE = new Set([
  'new_expression',
  'delete_expression',
  'throw_statement',
  'gnu_asm_expression',
  'assert_statement',
  'synchronized_statement',
  'co_await_expression',
  'co_yield_statement',
  'co_return_statement',
  'throw_expression',
  'try_with_resources_statement',
  'user_defined_literal',
  'ERROR',
]);
const OPERATORS = /^(binary|unary|update|assignment|subscript|pointer|cast|compound_literal)_expression$/;

function add(effects: Effects, more: Effects, keeps: (symbol: NamedSymbol) => boolean = () => true): void {
  for (const symbol of more.reads) if (keeps(symbol)) effects.reads.add(symbol);
  for (const symbol of more.writes) if (keeps(symbol)) effects.writes.add(symbol);
  for (const flag of FLAGS) effects[flag] ||= more[flag];
}

export const effectsOf = recursiveMemo<Node, Effects>(OPAQUE, (node) => {
  const effects = none();
  collect(node, effects);
  return effects;
});

function collect(node: Node, effects: Effects): void {
  if (node.isName) return collectName(node, effects);
  if (UNEVALUATED.has(node.type)) return;
  if (ALWAYS_OPAQUE.has(node.type) || runsUnseenCode(node)) add(effects, OPAQUE);
  else if (node.type === 'call_expression') collectCall(node, effects);
  if (isIndirect(node)) {
    effects.readsMemory = effects.mayFail = true;
    effects.writesMemory ||= accessOf(node) !== 'read';
    effects.isOpaque ||= typeOf(node).isVolatile === true;
  }
  if (node.type === 'subscript_expression') {
    effects.mayFail = true;
    effects.inserts ||= isMap(typeOf(node.child('argument')));
  }
  const isDeclaration = node.type === 'declaration' && node.tree.language === 'cpp';
  if (isDeclaration && declaredBy(node).some(mayThrowWhenConstructed)) effects.mayFail = effects.mayThrow = true;
  const divisor = /^[/%]=?$/.test(node.operator) ? node.child('right') : undefined;
  if (divisor && !/^[1-9]/.test(divisor.token) && !isFloating(typeOf(node))) effects.mayFail = true;
  if (node.tree.language === 'java' && node.isNamed && mayThrowInJava(node)) effects.mayFail = true;
  for (const child of node.children) if (child.isNamed) collect(child, effects);
}

function mayThrowInJava(node: Node): boolean {
  if (/^(array_creation_expression|switch_statement|method_reference)$/.test(node.type)) return true;
  // Beside a number, the `null` is unboxed.
  if (node.type === 'conditional_expression') return node.childOfType('null') !== undefined;
  return node.type === 'cast_expression' && !(isScalar(typeOf(node)) && isScalar(typeOf(node.child('value'))));
}

/** It reaches an object that is not simply a part of a named variable. */
function isIndirect(node: Node): boolean {
  if (node.type === 'pointer_expression') return node.operator === '*';
  if (node.type !== 'subscript_expression' && node.type !== 'field_expression') return false;
  if (node.tree.language === 'java') return true;
  const object = typeOf(node.child('argument'));
  return (
    node.operator === '->' ||
    !(
      object.kind === 'array' ||
      object.kind === 'class' ||
      isLibrary(object, 'vector', 'string', 'pair', 'map', 'array', 'deque')
    )
  );
}

function collectName(name: Node, effects: Effects): void {
  if (unseenMacroAt(name)) return add(effects, { ...OPAQUE, isUnbounded: true });
  const meaning = meaningOf(name);
  const isCalled = name.field === 'function' || (name.field === 'name' && name.parent?.type === 'call_expression');
  if (typeof meaning === 'string') {
    if (
      name.type !== 'identifier' ||
      isCalled ||
      (name.parent?.type.endsWith('_statement') &&
        name.tree.language === 'java' &&
        meaning === 'outside' &&
        name.parent.type !== 'return_statement')
    )
      return;
    effects.isUnbounded ||= meaning === 'doubt' && name.field !== 'field';
    effects.readsMemory = true;
    effects.writesMemory ||= name.parent?.field !== 'function' && accessOf(name) === 'write';
    effects.mayFail ||= name.tree.language === 'java';
    return;
  }
  if (mayInitialiseClass(name, meaning)) add(effects, OPAQUE);
  if (!isVariable(meaning) || name.type === 'field_identifier') return;
  const type = typeOfSymbol(meaning);
  const isWritten = accessOf(name) !== 'read' && !(type.isConst && isScalar(type));
  effects.reads.add(meaning);
  if (isWritten) effects.writes.add(meaning);
  if (type.isReference || meaning.kind === 'field') {
    effects.readsMemory = true;
    effects.writesMemory ||= isWritten;
  }
  if (
    type.isVolatile ||
    mayConvert(name, type) ||
    isInitialisedAtFirstUse(meaning, type) ||
    (name.tree.language === 'java' &&
      meaning.kind === 'field' &&
      hasModifier(meaning.declarations[0].declaration, 'volatile'))
  )
    add(effects, OPAQUE);
  // Unboxing a null throws.
  if (name.tree.language === 'java' && !isScalar(type) && type.kind !== 'array' && !isLibrary(type, 'String'))
    effects.mayFail = true;
}

/** C++ may put off the initialisation of a `thread_local` until its thread first names it. */
function isInitialisedAtFirstUse(symbol: NamedSymbol, type: Type): boolean {
  const [{ name, initializer }] = symbol.declarations;
  if (name.tree.language !== 'cpp' || isLocal(symbol) || !isDeclaredWith(symbol, 'thread_local')) return false;
  return !isPlainData(type) || (initializer !== undefined && !isPure(initializer));
}

/** A C++ object that stands for a value may run its conversion operator. */
function mayConvert(name: Node, type: Type): boolean {
  if (name.tree.language !== 'cpp' || name.field === 'argument' || name.field === 'declarator') return false;
  return type.kind === 'class' && !isPlainData(type) && definesOperators(name);
}

/** Overloaded operators, constructors and conversions in C++; `toString` in Java's `+`. */
function runsUnseenCode(node: Node): boolean {
  const { language } = node.tree;
  if (language === 'java') {
    const isText = /^\+=?$/.test(node.operator) && node.child('right') !== undefined && !isScalar(typeOf(node));
    const isIterated = node.type === 'for_each_statement' && typeOf(node.child('value')).kind !== 'array';
    return (
      isIterated ||
      (isText &&
        node.namedChildren.some(
          (side) => !isScalar(typeOf(side)) && !isLibrary(typeOf(side), 'String', 'Integer', 'Long'),
        ))
    );
  }
  if (node.type === 'declaration' && hasAttribute(node)) return true;
  if (language === 'c') return false;
  if (node.type === 'declaration')
    return declaredBy(node).some((declared) => hidesEffects(declared) || !isPlainData(typeOfDeclared(declared)));
  if (node.type === 'for_each_statement') return !isPlainData(typeOf(node.child('right')));
  if (!OPERATORS.test(node.type) || (node.type === 'pointer_expression' && node.operator === '&')) return false;
  const isAccess = node.type === 'subscript_expression' || node.type === 'pointer_expression';
  const operands = isAccess
    ? [node.child('argument')]
    : node.namedChildren.map((child) => (child.type === 'type_descriptor' ? node : child));
  return operands.some((operand) => {
    const type = typeOf(operand);
    if (isScalar(type) || elementOf(type) || operand?.type === 'null') return false;
    if (isAccess && isLibrary(type, 'vector', 'deque', 'array', 'string', 'iterator')) return false;
    return !isPlainData(type) || (!isAccess && definesOperators(node));
  });
}

function collectCall(call: Node, effects: Effects): void {
  if (call.child('function')?.type === 'primitive_type') return;
  const name = lastNameOf(call);
  const meaning = name ? meaningOf(name) : 'doubt';
  const callee = name && meaning === 'outside' && hasForeignQualifier(name) ? 'doubt' : meaning;
  const isJava = call.tree.language === 'java';
  const takesPlainData = isJava || argumentsOf(call).every((argument) => isPlainData(typeOf(argument)));
  if (typeof callee === 'object' && callee.kind === 'type' && isScalar(typeOfSymbol(callee)) && takesPlainData) return;
  const body = typeof callee === 'object' && takesPlainData ? onlyBodyOf(callee) : undefined;
  if (body) return add(effects, effectsOf(body), (symbol) => !isAutomatic(symbol));
  const receiver = receiverOf(call);
  const object = typeOf(receiver);
  const isPureMethod =
    PURE_METHODS.has(name?.token ?? '') &&
    object.kind === 'library' &&
    (isJava
      ? /^(String|StringBuilder|ArrayList|Integer|Long|Double)$/.test(object.name) || name?.token === 'size'
      : isPlainData(object) || /^(size|empty)$/.test(name?.token ?? ''));
  const isPureFunction = PURE_FUNCTIONS.has(name?.token ?? '') && (isJava ? isLibrary(object, 'Math') : !receiver);
  if (callee !== 'outside' || !takesPlainData || !(isPureMethod || isPureFunction)) return add(effects, OPAQUE);
  const onlyNumbers = isPureFunction && argumentsOf(call).every((argument) => typeOf(argument).kind === 'number');
  effects.mayThrow ||= !isJava && /^(at|substr)$/.test(name?.token ?? '');
  // A mathematical function reports a bad argument there.
  effects.writesMemory ||= MATH_FUNCTIONS.has(name?.token ?? '') && readsMathErrors(programOf(call));
  effects.readsMemory ||= !onlyNumbers;
  effects.mayFail ||= !onlyNumbers;
}

const readsMathErrors = memo(({ tree }: Program): boolean =>
  ['errno', 'perror', 'fetestexcept'].some((name) => tree.names.has(name)),
);

/** A call makes and destroys its parameters and its result, outside the function's body. */
function passesPlainData(callee: NamedSymbol): boolean {
  const [{ declaration }] = callee.declarations;
  const type = typeOfSymbol(callee);
  const parameters = parametersOf(declaration).map(typeOfParameter);
  return (
    type.kind === 'function' && [type.returns, ...parameters].every((one) => one.kind === 'void' || isPlainData(one))
  );
}

/** The code that a call certainly runs. */
function onlyBodyOf(callee: NamedSymbol): Node | undefined {
  if (callee.kind !== 'function' || hasUnseenOverloads(callee) || callee.declarations.length !== 1) return undefined;
  const [{ declaration, declarator }] = callee.declarations;
  const isFinal =
    callee.scope.kind === 'file' || ['static', 'private', 'final'].some((word) => hasModifier(declaration, word));
  const hasDefaults = declarator.find('optional_parameter_declaration').length > 0;
  const isPlain = isFinal && !hasDefaults && !declaration.hasError && !hasModifier(declaration, 'synchronized');
  const mayBeReplaced = hasAttribute(declaration) && /\b_*weak_*\b/.test(declaration.spelling);
  const runsMore = declaration.tree.language === 'cpp' ? !passesPlainData(callee) : hasActiveAnnotation(declaration);
  return isPlain && !mayBeReplaced && !runsMore ? declaration.child('body') : undefined;
}

export function changesNothing(effects: Effects): boolean {
  return effects.writes.size === 0 && !effects.writesMemory && !effects.isOpaque;
}

/** Evaluating it changes nothing and throws no C++ exception, though it may fail: see `Effects.mayFail`. */
export function isPure(node: Node): boolean {
  const effects = effectsOf(node);
  return changesNothing(effects) && !effects.inserts && !effects.mayThrow;
}

/** Finding the object that it names twice gives the same object, with the same effects, as finding it once. */
export function isRepeatable(place: Node): boolean {
  if (place.type === 'parenthesized_expression') return isRepeatable(place.children[1]);
  if (place.isName || place.type === 'this') return !unseenMacroAt(place) && !typeOf(place).isVolatile;
  if (!/^(subscript|field|pointer)_expression$/.test(place.type)) return isPure(place);
  if (runsUnseenCode(place)) return false;
  const [object, ...rest] = place.namedChildren;
  const indexes = place.type === 'subscript_expression' ? rest : [];
  // A map's key is added by the first look-up, so the index must not be able to tell.
  const canTell = effectsOf(place).inserts && place.find('call_expression').length > 0;
  return isRepeatable(object) && !canTell && indexes.every((index) => changesNothing(effectsOf(index)));
}

function disturbs(a: Effects, b: Effects): boolean {
  const isShared = (symbol: NamedSymbol): boolean =>
    !isPrivate(symbol) && !(typeOfSymbol(symbol).isConst && isScalar(typeOfSymbol(symbol)));
  const touched = [...b.reads, ...b.writes];
  const touchesMemory = b.readsMemory || b.writesMemory;
  if (a.isUnbounded) return touched.length > 0 || touchesMemory || b.mayFail;
  if (touched.some((symbol) => a.writes.has(symbol) || (a.inserts && a.reads.has(symbol)))) return true;
  if ((a.writesMemory || a.inserts) && (touchesMemory || touched.some(isShared))) return true;
  return touchesMemory && [...a.writes].some(isShared);
}

/** It touches only private locals and cannot fail, so no other function can tell when it ran. */
export function isSelfContained(node: Node): boolean {
  const { reads, readsMemory, writesMemory, isOpaque, mayFail } = effectsOf(node);
  return !readsMemory && !writesMemory && !isOpaque && !mayFail && [...reads].every(isPrivate);
}

/** Whether code may run when the variable goes out of scope: a destructor, GNU's `cleanup` or Lombok's. */
export function mayHaveDestructor(symbol: NamedSymbol): boolean {
  const { declaration } = symbol.declarations[0];
  if (!isAutomatic(symbol)) return false;
  if (isDecorated(declaration)) return true;
  return declaration.tree.language === 'cpp' && !isPlainData(typeOfSymbol(symbol));
}

/** Whether it could matter which of the two runs first. */
export function interfere(first: Node, second: Node): boolean {
  const [a, b] = [effectsOf(first), effectsOf(second)];
  const throws = ({ mayFail, mayThrow }: Effects): boolean => mayThrow || (mayFail && first.tree.language === 'java');
  const failureShows = (one: Effects, other: Effects): boolean =>
    (one.mayFail && other.isOpaque) || (throws(one) && (throws(other) || !changesNothing(other)));
  return disturbs(a, b) || disturbs(b, a) || failureShows(a, b) || failureShows(b, a);
}
