import { need } from '../refusal.ts';
import { hasModifier } from '../syntax/declarations.ts';
import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { foreignImports, mayInheritUnseen } from './inheritance.ts';
import { isDefinedHere, isExported, isWholeProgram } from './linkage.ts';
import { programOf, type Program } from './program.ts';
import { isGlobalName, isStdName, SERIAL_HOOKS } from './standard-library.ts';
import { isLocal, type NamedSymbol } from './symbols.ts';
import { needNoUnseenToken } from './unseen-macros.ts';
import { isInHeaders, mayHeadersPaste, wordTokens } from './words.ts';

const OWN_NAME = ['__func__', '__FUNCTION__', '__PRETTY_FUNCTION__', '__FUNCSIG__'];
const CALLERS_NAME = ['source_location', '__builtin_FUNCTION', 'backtrace_symbols', 'dlsym', 'dladdr', 'stacktrace'];
const REFLECTION = `getDeclaredField getDeclaredFields getDeclaredMethod getDeclaredMethods getField getFields getMethod
  getMethods getMethodName getStackTrace getEnclosingMethod StackWalker MethodHandles Introspector XMLEncoder`.split(
  /\s+/,
);
const HARMLESS_ANNOTATIONS = words(
  'Override SuppressWarnings Deprecated SafeVarargs FunctionalInterface Nullable NonNull Nonnull NotNull',
);
export const OBJECT_METHODS = words(
  'toString equals hashCode clone finalize getClass notify notifyAll wait values valueOf name ordinal',
);

function isAnnotated(declaration: Node | undefined): boolean {
  const annotations = declaration?.childOfType('modifiers')?.namedChildren ?? [];
  return annotations.some((annotation) => !HARMLESS_ANNOTATIONS.has(annotation.child('name')?.token ?? ''));
}

function mentionsAny(program: Program, names: readonly string[]): boolean {
  return names.some((name) => wordTokens(program, name).length > 0);
}

function needUnobservedInJava(symbol: NamedSymbol, program: Program): void {
  const { name, scope, kind } = symbol;
  const { declaration } = symbol.declarations[0];
  const isInRecordHead = declaration.parent?.parent?.type === 'record_declaration';
  const isOfRecordConstructor =
    kind === 'parameter' && !scope.node.child('type') && scope.node.parent?.parent?.type === 'record_declaration';
  need(!isInRecordHead && !isOfRecordConstructor, 'a record makes the names of its components public');
  const owner = kind === 'variable' ? undefined : scope.kind === 'class' ? scope.node.parent : scope.node;
  // Web frameworks bind a request's values to an annotated method's parameters by their names.
  const isMarked =
    symbol.declarations.some((one) => isAnnotated(one.declaration)) || (kind !== 'function' && isAnnotated(owner));
  need(kind === 'variable' || !isMarked, 'an annotation may look it up by name');
  if (isLocal(symbol)) return;
  need(!mentionsAny(program, REFLECTION) && !SERIAL_HOOKS.has(name), 'reflection may look it up by name');
  need(!hasModifier(declaration, 'native'), 'native code looks it up by name');
  if (kind === 'function') {
    const isOverride =
      OBJECT_METHODS.has(name) || owner?.type === 'record_declaration' || mayInheritUnseen(scope, name, 'method');
    need(
      !isOverride || symbol.declarations.every((one) => hasModifier(one.declaration, 'private')),
      'it may override a method of the library',
    );
  } else if (!hasModifier(declaration, 'static')) {
    const accessors = ['get', 'set', 'is'].map((verb) => verb + name.charAt(0).toUpperCase() + name.slice(1));
    const isBean = !isWholeProgram(program) && mentionsAny(program, accessors);
    const isSaved =
      mentionsAny(program, ['Serializable']) || foreignImports(program).some((path) => /son|xml|yaml/i.test(path));
    need(!isBean && !isSaved, 'serialisation may use the name');
  }
}

function needUnobservedInC(symbol: NamedSymbol, program: Program): void {
  if (isLocal(symbol)) return;
  const { name, scope, kind } = symbol;
  need(isDefinedHere(symbol) && scope.kind !== 'block', 'it is defined in another file');
  need(!isInHeaders(program, name), 'a header uses the name');
  need(!mayHeadersPaste(program), 'a macro in a header may paste the name together');
  if (kind !== 'function') return;
  need(
    scope.kind === 'class' || !(isGlobalName(name) || (program.language === 'cpp' && isStdName(name))),
    'the library has a function of that name',
  );
  need(scope.kind !== 'class' || !mayInheritUnseen(scope, name, 'value'), 'it may override a method of the library');
  need(!mentionsAny(program, CALLERS_NAME), 'the program can print or look up the names of its functions');
  for (const use of program.tree.named(name)) {
    const definition = use.enclosing('function_definition');
    if (!definition?.child('declarator')?.holds(use)) continue;
    const isPrinted = OWN_NAME.some((word) => program.tree.named(word, definition).length > 0);
    need(!isPrinted, 'the function prints its own name');
    needNoUnseenToken(definition, ...OWN_NAME);
  }
}

/** Refuses if anything but the compiler's own look-up, in this file, depends on how a symbol is spelled. */
export function needUnobservedName(symbol: NamedSymbol): void {
  const program = programOf(symbol.scope.node);
  need(isLocal(symbol) || symbol.name !== 'main', 'the program starts there');
  need(!isExported(symbol), 'another file could use the name');
  if (program.language === 'java') needUnobservedInJava(symbol, program);
  else needUnobservedInC(symbol, program);
  if (isLocal(symbol)) return;
  const looksUpByString =
    program.language === 'java'
      ? foreignImports(program).length > 0 || program.tree.ofType('class_literal').length > 0
      : mentionsAny(program, ['asm', '__asm', '__asm__', 'alias', 'weakref', 'ifunc']);
  const isQuoted =
    looksUpByString &&
    program.tokens.some(({ kind, text }) => kind === 'string' && text.split(/[^\w$]+/).includes(symbol.name));
  need(!isQuoted, 'a string names it');
}
