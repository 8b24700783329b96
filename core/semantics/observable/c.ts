/** What, besides the file's own code, can depend on the spelling of a name in C and C++. */
import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { parametersOf } from '../../syntax/declarations.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, outermostFunction } from '../../syntax/shapes.ts';
import { mayInheritUnseen } from '../inheritance.ts';
import { isDefinedHere, isVisibleOutside } from '../linkage.ts';
import { meaningOf } from '../names.ts';
import { isAlwaysCalledExactly } from '../overload-choice.ts';
import type { Program } from '../program.ts';
import { isGlobalName, isStandardName, isStdName } from '../standard-library.ts';
import { brings } from '../standard/inclusion.ts';
import { isDeclaredWith, isLocal, type NamedSymbol, type Scope } from '../symbols.ts';
import { typeOf } from '../type-of.ts';
import { typeOfSymbol } from '../type-of-declaration.ts';
import { elementOf, isLibrary } from '../types.ts';
import { hasUnreadHeaders, needNoUnseenToken } from '../unseen-macros.ts';
import { hasAnyWord, isInHeaders, isInStrings, mayHeadersPaste } from '../words.ts';

const OWN_NAME = ['__func__', '__FUNCTION__', '__PRETTY_FUNCTION__', '__FUNCSIG__', '__builtin_FUNCTION'];
const CALLERS_NAME = [
  'source_location',
  '__builtin_FUNCTION',
  'backtrace_symbols',
  'backtrace_symbols_fd',
  'stacktrace',
];
const DYNAMIC_LOOK_UP = ['dlsym', 'dlvsym', 'dladdr', 'dlopen', 'GetProcAddress'];
const META_OBJECTS = ['Q_OBJECT', 'Q_GADGET'];
const NAMES_BY_STRING = ['asm', '__asm', '__asm__', 'alias', 'weakref', 'ifunc'];

/** What a loader, a runtime or a sanitizer calls. */
const ENTRY_POINT = /^(w?WinMain|wmain|DllMain|Java_\w+|JNI_On\w+|LLVMFuzzer\w+|PyInit_\w+|luaopen_\w+|__[a-z]+_\w+)$/;
/** Attributes that keep a symbol for the linker, the loader or another language. */
const EXPORTING = /^(__)?(used|retain|weak|weakref|visibility|externally_visible|dllexport|export_name)(__)?$/;
/** The data members that the library's templates read from a class of the user's. */
const LIBRARY_FIELDS = words('first second value type size data');
/** Functions that libraries find through their arguments' types, besides those that `std` itself declares. */
const ARGUMENT_HOOKS =
  words(`iter_move from_stream hash_value hash_append tag_invoke to_json from_json serialize save load
  format_as PrintTo AbslHashValue AbslStringify qHash intrusive_ptr_add_ref intrusive_ptr_release validate`);

/** Whether a library could call a free function of this name and these parameters. */
export function isArgumentHook(name: string, { declarations }: NamedSymbol, program: Program): boolean {
  const isLibrarys = isStandardName(name, 'cpp') || hasUnreadHeaders(program);
  return program.language === 'cpp' && ARGUMENT_HOOKS.has(name) && isLibrarys && declarations.some(takesClass);
}

function takesClass({ declaration }: { declaration: Node }): boolean {
  return parametersOf(declaration).some((parameter) => parameter.find('type_identifier').length > 0);
}

/** Whether the standard library's templates could look a member up by this name. */
export function isProtocolMember(name: string, symbol: NamedSymbol): boolean {
  if (symbol.scope.kind !== 'class' || symbol.scope.node.tree.language !== 'cpp') return false;
  if (!isStandardName(name, 'cpp')) return false;
  if (symbol.kind !== 'field' || isDeclaredWith(symbol, 'static') || LIBRARY_FIELDS.has(name)) return true;
  // A field that can be called stands in for a method.
  const type = typeOfSymbol(symbol);
  if (type.kind === 'class') return type.body.node.find('operator_name').some(({ spelling }) => spelling.includes('('));
  return type.kind === 'pointer' ? type.to.kind === 'function' : isLibrary(type, 'function');
}

/** Those that no other code can name: private, in a class without friends. */
const privateMembersOf = memo(({ node }: Scope): Set<Node> => {
  const members = new Set<Node>();
  if (node.childOfType('friend_declaration')) return members;
  let isPrivate = node.parent?.type === 'class_specifier';
  for (const member of node.children) {
    if (member.type === 'access_specifier') isPrivate = member.spelling.startsWith('private');
    else if (isPrivate) members.add(member);
  }
  return members;
});

function isPrivateMember({ scope, declarations }: NamedSymbol): boolean {
  return declarations.every(({ declaration }) => privateMembersOf(scope).has(declaration));
}

function isInStd(node: Node): boolean {
  const namespace = node.enclosing('namespace_definition');
  return namespace !== undefined && (/^std\b/.test(namespace.child('name')?.spelling ?? '') || isInStd(namespace));
}

/** The words of a declaration, apart from its body or initialiser. */
function headOf({ declaration, initializer }: { declaration: Node; initializer?: Node }): string[] {
  const end = (declaration.child('body') ?? initializer)?.first ?? declaration.last;
  return declaration.tree.lexemes.slice(declaration.first, end).map(({ text }) => text);
}

function needUnknownToLinker(symbol: NamedSymbol, program: Program): void {
  const { name, scope, declarations } = symbol;
  if (scope.kind !== 'file' || symbol.kind === 'type') return;
  const isMarked = declarations
    .map(headOf)
    .some((head) => head.some((word, index) => EXPORTING.test(word) && /^(\(|,|::)$/.test(head[index - 1] ?? '')));
  need(!isMarked, 'an attribute keeps it for the linker');
  if (!isVisibleOutside(symbol)) return;
  need(!ENTRY_POINT.test(name), 'a loader or a runtime may look it up by name');
  need(!hasAnyWord(program, DYNAMIC_LOOK_UP), 'the program can look up its own symbols');
  const headers = program.preprocessed.includes.map((include) => include.name);
  const isGlobal = !declarations[0].declaration.enclosing('namespace_definition');
  need(symbol.kind !== 'variable' || !isGlobal || !brings(headers, name, 'global'), 'the library declares it too');
}

/** In C, a container's `push(&list, item)` is often a macro that expects fields of certain names. */
const classesPassedToUnknowns = memo(({ tree, language }: Program): Set<Scope> => {
  const isUnknown = (callee: Node | undefined): boolean =>
    callee?.type === 'identifier' && meaningOf(callee) === 'outside' && !isStandardName(callee.token, language);
  const calls =
    language === 'c' ? tree.ofType('call_expression').filter((call) => isUnknown(call.child('function'))) : [];
  const types = calls
    .flatMap(argumentsOf)
    .map(typeOf)
    .map((type) => elementOf(type) ?? type);
  return new Set(types.flatMap((type) => (type.kind === 'class' ? type.body : [])));
});

function needUnknownToHeaders(symbol: NamedSymbol, program: Program): void {
  const { declaration } = symbol.declarations[0];
  need(!isInHeaders(program, symbol.name), 'a header uses the name');
  need(!mayHeadersPaste(program), 'a macro in a header may paste the name together');
  need(!isInStd(declaration), 'the library may look it up by name');
  if (!hasUnreadHeaders(program)) return;
  const isIncludedLater = program.preprocessed.includes.some(
    ({ origin, directive }) => origin === 'unread' && directive && directive.start > declaration.start,
  );
  need(!isIncludedLater || outermostFunction(symbol.scope.node), 'a header that was not found may use it');
  const isOpenToTemplates = program.language === 'cpp' && symbol.scope.kind === 'class' && !isPrivateMember(symbol);
  need(!isOpenToTemplates, 'a template in a header that was not found may use it');
  need(!classesPassedToUnknowns(program).has(symbol.scope), 'a macro from a header that was not found may use it');
}

function needNameUnprinted({ name }: NamedSymbol, program: Program): void {
  need(!hasAnyWord(program, CALLERS_NAME), 'the program can print the names of its functions');
  for (const use of program.tree.named(name)) {
    const definition = use.enclosing('function_definition');
    if (!definition?.child('declarator')?.holds(use)) continue;
    const isPrinted = OWN_NAME.some((word) => program.tree.named(word, definition).length > 0);
    need(!isPrinted, 'the function prints its own name');
    needNoUnseenToken(definition, ...OWN_NAME);
    // The name of a local class or a lambda holds that of its function.
    const hasLocalType = definition.find('lambda_expression', 'field_declaration_list').length > 0;
    need(!hasLocalType || !hasAnyWord(program, ['typeid', '__PRETTY_FUNCTION__']), 'the name of a type holds its name');
  }
}

/** There the function's full name holds the template's parameters, and whatever is passed for them, such as `&S::field`. */
const printsTemplateArguments = memo(({ tree }: Program): boolean =>
  ['__PRETTY_FUNCTION__', '__FUNCSIG__', 'function_name']
    .flatMap((word) => tree.named(word))
    .some((use) => use.enclosing('template_declaration')?.child('parameters')?.childOfType('parameter_declaration')),
);

function needUnobservedFunction(symbol: NamedSymbol, program: Program): void {
  const { name, scope } = symbol;
  if (scope.kind === 'class') {
    need(!mayInheritUnseen(scope, name, 'value'), 'it may override a method of the library');
  } else {
    const isLibrarys = isGlobalName(name) || (program.language === 'cpp' && isStdName(name));
    need(!isLibrarys, 'the library has a function of that name');
    const hasUnreadOverloads = program.language === 'cpp' && hasUnreadHeaders(program);
    const isUncalled = program.tree.named(name).length === symbol.declarations.length;
    const mayBeHook = hasUnreadOverloads && isUncalled && symbol.declarations.some(takesClass);
    need(!mayBeHook && !isArgumentHook(name, symbol, program), 'the library may look it up by name');
    need(!hasUnreadOverloads || isAlwaysCalledExactly(symbol), 'a header that was not found may overload it');
  }
  needNameUnprinted(symbol, program);
}

export function needUnobservedInC(symbol: NamedSymbol, program: Program): void {
  if (isLocal(symbol)) return;
  need(symbol.scope.kind !== 'class' || !hasAnyWord(program, META_OBJECTS), "Qt's meta-objects may look it up by name");
  need(isDefinedHere(symbol) && symbol.scope.kind !== 'block', 'it is defined in another file');
  needUnknownToHeaders(symbol, program);
  if (symbol.kind === 'function') needUnobservedFunction(symbol, program);
  needUnknownToLinker(symbol, program);
  need(!printsTemplateArguments(program), 'a template prints the names of its arguments');
  need(!hasAnyWord(program, NAMES_BY_STRING) || !isInStrings(program, symbol.name), 'a string names it');
}
