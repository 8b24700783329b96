import { isHeaderPath } from '../languages.ts';
import { memo } from '../memo.ts';
import { hasModifier } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { CONDITIONAL_ARMS, outermostFunction } from '../syntax/shapes.ts';
import type { Program } from './program.ts';
import { programOf } from './program.ts';
import { isStandardName } from './standard-library.ts';
import { isDeclaredWith, isLocal, type NamedSymbol } from './symbols.ts';
import { typeOfSymbol } from './type-of-declaration.ts';
import { hasUnreadHeaders } from './unseen-macros.ts';

/** Other files see all that it declares. So it is with a part of a C++ module, even for what it does not export. */
export function isHeader({ source: { isIncluded, path }, preprocessed }: Program): boolean {
  return isIncluded === true || preprocessed.isModuleUnit || (path !== undefined && isHeaderPath(path));
}

/** The definitions of a C or C++ program's real `main`: more than one only under `#if`. */
export function mainFunctions(program: Program): Node[] {
  const declarations = program.language === 'java' ? [] : (program.scopes.file.symbols.get('main')?.declarations ?? []);
  return declarations
    .map(({ declaration }) => declaration)
    .filter((node) => node.type === 'function_definition' && node.tree === program.tree)
    .filter((node) => !node.enclosing('namespace_definition', 'friend_declaration'));
}

export const hasMain = memo((program: Program): boolean => {
  if (program.language !== 'java') return mainFunctions(program).length > 0;
  return program.scopes.symbols.some(({ name, kind }) => name === 'main' && kind === 'function');
});

/** Whether this file holds the function's body or the variable's storage. */
export function isDefinedHere(symbol: NamedSymbol): boolean {
  const { tree } = symbol.scope.node;
  if (symbol.kind === 'function' && symbol.scope.kind === 'file') {
    const isDefinition = (name: Node): boolean =>
      name.parent?.type === 'qualified_identifier' && !name.enclosing('block');
    return (
      symbol.declarations.some(({ declaration }) => declaration.child('body')) ||
      tree.named(symbol.name).some(isDefinition)
    );
  }
  return symbol.declarations.some(({ declaration, initializer }) => initializer || !hasModifier(declaration, 'extern'));
}

/** The user said so, or the file has an unconditional `main` and needs nothing but the standard library. */
export const isWholeProgram = memo((program: Program): boolean => {
  // A header is never one: it is there to be used by other files.
  if (isHeader(program)) return false;
  if (program.source.wholeProgram) return true;
  const hasMain = mainFunctions(program).some((main) => !main.enclosing(...CONDITIONAL_ARMS));
  if (!hasMain || program.preprocessed.includes.some(({ origin }) => origin !== 'standard')) return false;
  return program.scopes.symbols.every(
    (symbol) =>
      (isDefinedHere(symbol) &&
        (symbol.kind !== 'function' ||
          symbol.scope.kind !== 'block' ||
          program.scopes.file.symbols.has(symbol.name))) ||
      isStandardName(symbol.name, program.language) ||
      program.tree.named(symbol.name).length === 1,
  );
});

function isInAnonymousNamespace(node: Node): boolean {
  const namespace = node.enclosing('namespace_definition');
  return namespace !== undefined && (!namespace.child('name') || isInAnonymousNamespace(namespace));
}

/** `extern "C"` makes a name external even in an anonymous namespace. */
function hasCLinkage({ kind, scope, declarations }: NamedSymbol): boolean {
  const isLinked = scope.kind === 'file' && (kind === 'function' || kind === 'variable');
  return isLinked && declarations.some(({ declaration }) => declaration.enclosing('linkage_specification'));
}

/** Whether another file could name it. */
export function isExported(symbol: NamedSymbol): boolean {
  if (isLocal(symbol)) return isDeclaredWith(symbol, 'extern');
  return !isWholeProgram(programOf(symbol.scope.node)) && isVisibleOutside(symbol);
}

/** Whether another file could name something that is not a local, if there were another file. */
export function isVisibleOutside(symbol: NamedSymbol): boolean {
  const program = programOf(symbol.scope.node);
  const { declaration } = symbol.declarations[0];
  if (program.language === 'java') {
    const isInLocalClass = outermostFunction(symbol.scope.node) !== undefined;
    return !isInLocalClass && !symbol.declarations.every((one) => hasModifier(one.declaration, 'private'));
  }
  if (outermostFunction(symbol.scope.node)) return symbol.kind === 'function' && symbol.scope.kind === 'block';
  if (isHeader(program)) return true;
  if (hasCLinkage(symbol)) return !isDeclaredWith(symbol, 'static');
  if (isInAnonymousNamespace(declaration)) return false;
  if (symbol.scope.kind === 'class') return program.language === 'cpp';
  if (symbol.kind === 'type' || symbol.kind === 'enumerator') return false;
  return !isInternalConstant(symbol, program) && !isDeclaredWith(symbol, 'static');
}

/** In C++ a constant belongs to its file, unless a declaration says otherwise, as one in an unread header may. */
function isInternalConstant(symbol: NamedSymbol, program: Program): boolean {
  const { isConst, isVolatile } = typeOfSymbol(symbol);
  const isShared = isVolatile || isDeclaredWith(symbol, 'extern') || isDeclaredWith(symbol, 'inline');
  return program.language === 'cpp' && isConst === true && !isShared && !hasUnreadHeaders(program);
}
