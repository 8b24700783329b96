/** Where a name without `std::` can reach something else than the one with it. */

import { memo } from '../../memo.ts';
import type { Program } from '../../semantics/program.ts';
import { isGnuName, isStdName } from '../../semantics/standard-library.ts';
import { isOverloadedForNumbers } from '../../semantics/standard/overloads.ts';
import { callOf } from '../../semantics/standard/usage.ts';
import { keyOf } from '../../semantics/symbols.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isLibrary, isScalar, valueType } from '../../semantics/types.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf } from '../../syntax/shapes.ts';

/** The names that namespaces inside `std` share with `std` itself. */
const SHARED_WITH_STD = new Map([
  ['chrono', words('abs ceil floor round')],
  ['filesystem', words('begin end copy remove rename')],
  ['numbers', words('')],
  ['placeholders', words('')],
  ['rel_ops', words('')],
  ['this_thread', words('')],
]);
const GNU_NAMESPACES = ['__gnu_cxx', '__gnu_pbds'];

function withHeaders(program: Program): Program[] {
  return program.headers ? [program, program.headers] : [program];
}

/** Each `using` of the file and its headers: its kind, and the parts of its name. */
const usingsOf = memo((program: Program): { isDirective: boolean; path: string[] }[] =>
  withHeaders(program)
    .flatMap(({ tree }) => tree.ofType('using_declaration'))
    .filter(({ parent }) => parent?.type !== 'field_declaration_list')
    .map(({ spelling }) => ({
      isDirective: spelling.startsWith('using namespace '),
      path: spelling.replace(/^using (namespace )?(:: )?| ;$/g, '').split(' :: '),
    })),
);

function mayDeclare(namespace: string, word: string, program: Program): boolean {
  if (namespace === 'std' || namespace.endsWith('literals')) return false;
  if (GNU_NAMESPACES.includes(namespace)) return isGnuName(word);
  // What the program's own namespaces declare is found by look-up.
  const isOwn = withHeaders(program).some(({ scopes }) => scopes.file.symbols.has(keyOf(namespace, 'type')));
  return !isOwn && (SHARED_WITH_STD.get(namespace)?.has(word) ?? true);
}

function isBroughtIn(program: Program, word: string, ignored: readonly string[]): boolean {
  return usingsOf(program).some(({ isDirective, path }) => {
    const last = path[path.length - 1];
    if (isDirective) return !ignored.includes(last) && mayDeclare(last, word, program);
    return last === word && path.length > 1 && path.at(-2) !== 'std';
  });
}

/** Whether a `using` brings in another thing of the same name as this one of `std`. */
export function hasRivalByUsing(program: Program, word: string): boolean {
  return isStdName(word) && isBroughtIn(program, word, []);
}

/** Whether a use without `std::` may mean something that `std` itself does not hold. */
export function mayMeanRival(program: Program, name: Node): boolean {
  const call = callOf(name);
  const isOfNumbers =
    call !== undefined && isOverloadedForNumbers(name.token) && argumentsOf(call).every(isPlainArgument);
  // Where the program uses both, GCC's extensions are ambiguous with `std`'s names, or do the same.
  const isByUsing = !isOfNumbers && isBroughtIn(program, name.token, GNU_NAMESPACES);
  return isByUsing || hasRivalByArguments(program, name);
}

const namesInFriends = memo((program: Program): Set<string> => {
  const friends = withHeaders(program).flatMap(({ tree }) => tree.ofType('friend_declaration'));
  const names = friends.flatMap((friend) => friend.find('identifier', 'type_identifier', 'field_identifier'));
  return new Set(names.map(({ token }) => token));
});

export function hasFriendNamed(program: Program, word: string): boolean {
  return namesInFriends(program).has(word);
}

/** Whether a call could find a function beside its argument's type, as `abs` finds the one for durations. */
export function hasRivalByArguments(program: Program, name: Node): boolean {
  const call = callOf(name);
  const isShared = SHARED_WITH_STD.entries().some(
    ([namespace, shared]) => shared.has(name.token) && program.tree.names.has(namespace),
  );
  return call !== undefined && isShared && !argumentsOf(call).every(isPlainArgument);
}

/** Certainly of no class of `std::chrono` or `std::filesystem`. */
function isPlainArgument(argument: Node): boolean {
  const type = valueType(typeOf(argument), 'cpp');
  return isScalar(type) || isLibrary(type, 'vector', 'iterator');
}
