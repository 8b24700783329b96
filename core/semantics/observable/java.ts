/** What, besides the file's own code, can depend on the spelling of a name in Java. */
import { rollup } from 'd3-array';
import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { hasModifier } from '../../syntax/declarations.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { ownerOf } from '../functions.ts';
import { mayInheritUnseen, usesOnlyKnownClasses } from '../inheritance.ts';
import { hasMain, isWholeProgram } from '../linkage.ts';
import { ancestorsOf, enclosingClass, isScope } from '../lookup.ts';
import { isMemberName, knownUsesOf } from '../names.ts';
import { isAlwaysCalledExactly } from '../overload-choice.ts';
import type { Program } from '../program.ts';
import { SERIAL_HOOKS } from '../standard-library.ts';
import { isDeclaredWith, isLocal, type NamedSymbol, type Scope } from '../symbols.ts';
import { hasAnyWord, isInStrings } from '../words.ts';

const REFLECTION = [
  ...words(`getDeclaredField getDeclaredFields getDeclaredMethod getDeclaredMethods getField getFields getMethod getMethods
    getMethodName getSourceMethodName getStackTrace getEnclosingMethod StackWalker MethodHandles Introspector XMLEncoder
    XMLDecoder InvocationHandler newProxyInstance SerializedLambda ObjectStreamClass registerMBean newUpdater`),
];
const CLASS_REFLECTION = [
  'forName',
  'loadClass',
  'getDeclaredClasses',
  'getClasses',
  'getNestMembers',
  'ServiceLoader',
];
const OBJECT_STREAMS = [
  ...words('ObjectOutputStream ObjectInputStream ObjectOutput ObjectInput SignedObject SealedObject MarshalledObject'),
];
const HARMLESS_ANNOTATIONS = words('Override SuppressWarnings Deprecated SafeVarargs FunctionalInterface');
/** Harmless too, but for Lombok's, which puts the name into an exception's message. */
const NULLNESS_ANNOTATIONS = words('Nullable NonNull Nonnull NotNull');
/** A property of a JavaBean, in any convention: a rename into camel case would make it one. */
const ACCESSOR = /^_?([gG]et|[sS]et|[iI]s)[A-Z_]/;
/** Lombok leaves out the methods that a class has itself. */
const GENERATED = /^(with[A-Z]|canEqual$|builder$|toBuilder$|build$)/;

export const OBJECT_METHODS = words(
  'toString equals hashCode clone finalize getClass notify notifyAll wait values valueOf name ordinal',
);

const usesLombok = memo((program: Program): boolean => hasAnyWord(program, ['lombok']));

function isAnnotated(declaration: Node | undefined, program: Program): boolean {
  const annotations = declaration?.childOfType('modifiers')?.namedChildren ?? [];
  return annotations
    .map((annotation) => annotation.child('name')?.token ?? '')
    .some((name) => !HARMLESS_ANNOTATIONS.has(name) && (!NULLNESS_ANNOTATIONS.has(name) || usesLombok(program)));
}

/** The declaration of the class, or of the enum, whose body this is. */
function classOf({ node }: Scope): Node | undefined {
  return node.parent?.type === 'enum_body' ? node.parent.parent : node.parent;
}

function needUnannotated(symbol: NamedSymbol, program: Program): void {
  const { name, kind, scope, declarations } = symbol;
  if (kind === 'variable') return;
  // Web frameworks bind a request's values to an annotated method's parameters by their names.
  const owner = scope.kind === 'class' ? classOf(scope) : scope.node;
  const dependsOnOwner = kind !== 'function' || ACCESSOR.test(name) || GENERATED.test(name);
  const isMarked =
    declarations.some(({ declaration }) => isAnnotated(declaration, program)) ||
    (dependsOnOwner && isAnnotated(owner, program));
  need(!isMarked, 'an annotation may look it up by name');
}

/** In another class, the name may be that of a member that Lombok gives it. */
function needNoGeneratedNamesake({ name, kind, scope }: NamedSymbol, program: Program): void {
  const mayBeGenerated = kind === 'function' ? ACCESSOR.test(name) || GENERATED.test(name) : name === 'log';
  if (!mayBeGenerated || !usesLombok(program)) return;
  const isInOtherClass = program.tree.named(name).some((use) => !isMemberName(use) && enclosingClass(use) !== scope);
  need(!isInOtherClass, 'Lombok may generate a member of the same name');
}

/** A serialiser needs no annotation or interface, so only a program that is all in view is known to use none. */
function mayMeetSerialiser(body: Scope, program: Program): boolean {
  const owner = classOf(body);
  const isPublic = owner !== undefined && hasModifier(owner, 'public');
  const standsAlone = isWholeProgram(program) || (hasMain(program) && !isPublic);
  return !standsAlone || !usesOnlyKnownClasses(program);
}

/** `Serializable` can come from any class or interface of the library, such as `Exception`, or from a subclass. */
function mayBeSerializable(body: Scope, program: Program): boolean {
  if (hasAnyWord(program, ['Serializable', 'Externalizable'])) return true;
  const hasLibraryBase = ancestorsOf(body).some((base) => !isScope(base));
  return hasLibraryBase && hasAnyWord(program, OBJECT_STREAMS);
}

function needUnserialised(symbol: NamedSymbol, program: Program): void {
  const { name, kind, scope } = symbol;
  if (kind === 'type') return;
  const isPrivate = symbol.declarations.every(({ declaration }) => hasModifier(declaration, 'private'));
  const isStatic = isDeclaredWith(symbol, 'static');
  const isState = !isStatic && (kind === 'field' ? !isDeclaredWith(symbol, 'transient') : ACCESSOR.test(name));
  need(!isState || !mayMeetSerialiser(scope, program), 'a serialiser may read it by name');
  // The default `serialVersionUID` is a hash of the members that are not private.
  const isInSerialForm = (isState && kind === 'field') || (!isPrivate && hasAnyWord(program, OBJECT_STREAMS));
  need(!isInSerialForm || !mayBeSerializable(scope, program), 'serialisation may use the name');
}

/** A serialised lambda or local class holds the names of what it captures or refers to, and of the method around it. */
function needOutsideSerialisedCode(symbol: NamedSymbol, program: Program): void {
  if (!hasAnyWord(program, OBJECT_STREAMS) || !hasAnyWord(program, ['Serializable'])) return;
  const [{ name, declaration }] = symbol.declarations;
  const isNamed = (use: Node): boolean =>
    isLocal(symbol) ? ownerOf(use) !== ownerOf(name) : use.parent?.type === 'method_reference';
  const holdsLambda = symbol.kind === 'function' && declaration.find('lambda_expression').length > 0;
  need(!holdsLambda && !knownUsesOf(symbol).some(isNamed), 'serialisation may use the name');
}

/** Since Java 15, its message quotes the field or the method that gave the null. */
const readsNullMessages = memo(({ tree }: Program): boolean =>
  tree.named('NullPointerException').some((type) => {
    const clause = type.enclosing('catch_formal_parameter');
    const body = clause?.parent?.child('body');
    return body !== undefined && tree.named(clause?.child('name')?.token ?? '', body).length > 0;
  }),
);

/** Whether a string could reach code that looks a member up by it. */
const mayPassNamesOn = memo(
  (program: Program): boolean =>
    !usesOnlyKnownClasses(program) || program.tree.ofType('class_literal', 'annotation').length > 0,
);

function needUnreflected(symbol: NamedSymbol, program: Program): void {
  const { name, kind } = symbol;
  need(!hasAnyWord(program, REFLECTION) && !SERIAL_HOOKS.has(name), 'reflection may look it up by name');
  need(kind !== 'type' || !hasAnyWord(program, CLASS_REFLECTION), 'reflection may look it up by name');
  need(!hasAnyWord(program, ['native']), 'native code may look it up by name');
  need(!readsNullMessages(program), 'the message of a `NullPointerException` may quote the name');
  need(!mayPassNamesOn(program) || !isInStrings(program, name), 'a string names it');
  const member = kind === 'function' ? 'method' : kind === 'type' ? 'class' : 'field';
  const reflector = isWholeProgram(program) ? undefined : program.source.reflectorOf?.(name, member);
  need(!reflector, `${reflector} may reach it by reflection`);
}

const subclassesOf = memo(({ scopes }: Program): Map<Scope | Node, Scope[]> => {
  const pairs = [...scopes.opened.values()].flatMap((heir) =>
    (heir.bases.length > 0 ? ancestorsOf(heir) : []).map((base) => ({ base, heir })),
  );
  return rollup(
    pairs,
    (group) => group.map(({ heir }) => heir),
    ({ base }) => base,
  );
});

function needNoOverride(symbol: NamedSymbol, program: Program): void {
  const { name, scope, declarations } = symbol;
  // A subclass may use the method that it inherits to implement an interface.
  const heirs = subclassesOf(program).get(scope) ?? [];
  const isOverride =
    OBJECT_METHODS.has(name) ||
    classOf(scope)?.type === 'record_declaration' ||
    [scope, ...heirs].some((body) => mayInheritUnseen(body, name, 'method'));
  const isPrivate = declarations.every(({ declaration }) => hasModifier(declaration, 'private'));
  need(!isOverride || isPrivate, 'it may override a method of the library');
  const isOverload = isOverride || (name === 'compareTo' && classOf(scope)?.type === 'enum_declaration');
  need(!isOverload || isAlwaysCalledExactly(symbol), 'a call may run an inherited method of the same name');
}

function isRecordComponent({ kind, scope, declarations: [{ declaration }] }: NamedSymbol): boolean {
  const isOfConstructor =
    kind === 'parameter' && !scope.node.child('type') && scope.node.parent?.parent?.type === 'record_declaration';
  return isOfConstructor || declaration.parent?.parent?.type === 'record_declaration';
}

export function needUnobservedInJava(symbol: NamedSymbol, program: Program): void {
  need(!isRecordComponent(symbol), 'a record makes the names of its components public');
  needUnannotated(symbol, program);
  const readsParameters = symbol.kind === 'parameter' && hasAnyWord(program, ['getParameters']);
  need(!readsParameters, 'reflection may look it up by name');
  needOutsideSerialisedCode(symbol, program);
  if (isLocal(symbol)) return;
  needUnreflected(symbol, program);
  needNoGeneratedNamesake(symbol, program);
  if (symbol.kind === 'function') needNoOverride(symbol, program);
  needUnserialised(symbol, program);
}
