/** Where a C or C++ program touches its standard streams, and in what order. */
import { memo } from '../../memo.ts';
import { ifPossible, need } from '../../refusal.ts';
import { isWholeProgram, mainFunctions } from '../../semantics/linkage.ts';
import { meaningOf, usesOf } from '../../semantics/names.ts';
import { isPlainData } from '../../semantics/plain-data.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { callOf, libraryCallee, libraryWordsOf } from '../../semantics/standard/usage.ts';
import { isVariable } from '../../semantics/symbols.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { isInHeaders } from '../../semantics/words.ts';
import { declaredBy } from '../../syntax/declarations.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, FUNCTIONS, lastNameOf, LOOPS, outermostFunction } from '../../syntax/shapes.ts';

type Words = ReadonlySet<string>;

export const C_INPUT = words('stdin scanf scanf_s vscanf getchar getchar_unlocked gets gets_s wscanf getwchar');
export const C_OUTPUT = words(
  'stdout printf printf_s vprintf puts putchar putchar_unlocked wprintf putwchar print println',
);
export const CPP_INPUT = words('cin wcin');
export const CPP_OUTPUT = words('cout wcout');
export const INPUT = new Set([...C_INPUT, ...CPP_INPUT]);
export const OUTPUT = new Set([...C_OUTPUT, ...CPP_OUTPUT]);
/** These end the program without flushing, or let something else at its files. */
export const BYPASSES =
  words(`_Exit _exit quick_exit abort terminate raise kill signal alarm fork vfork system popen execl
  execlp execv execvp execve read write dprintf dup dup2 close fcloseall fdopen sleep usleep sleep_for`);

/** Naming a stream only to redirect or untie it moves no bytes. */
function isSetUp(use: Node): boolean {
  const whole = use.parent?.type === 'qualified_identifier' ? use.parent : use;
  const holder = whole.parent;
  if (holder?.type === 'field_expression') return /^(tie|sync_with_stdio)$/.test(lastNameOf(holder)?.token ?? '');
  const call = holder?.type === 'argument_list' ? holder.parent : undefined;
  return call !== undefined && libraryCallee(call) === 'freopen' && argumentsOf(call)[2] === whole;
}

function usesOfAny(program: Program, names: Words): Node[] {
  return [...names]
    .flatMap((name) => libraryWordsOf(program).get(name) ?? [])
    .filter((use) => typeof meaningOf(use) === 'string' && !isSetUp(use));
}

/** One of these names that the program uses, be it in a header or in a macro of another configuration. */
export function usedAmong(program: Program, names: Words): string | undefined {
  const hidden = unseenMacrosIn(program.tree.root);
  return [...names].find(
    (name) =>
      libraryWordsOf(program).get(name)?.length === 0 ||
      usesOfAny(program, new Set([name])).length > 0 ||
      hidden.some(({ tokens }) => tokens?.has(name)) ||
      isInHeaders(program, name),
  );
}

/** The streams are shared by all files of a program. */
export function needAllUsesInView(program: Program): void {
  need(isWholeProgram(program), 'another file could use the same streams');
  const unread = program.preprocessed.includes.find(({ origin, isQuoted }) => origin === 'unread' && isQuoted);
  need(!unread, `the header \`${unread?.name}\` was not found`);
}

function nameOf(definition: Node): Node | undefined {
  return definition.type === 'function_definition' ? lastNameOf(declaredBy(definition)[0]?.name) : undefined;
}

/** Lambdas, operators, constructors and callbacks run where their names do not stand. */
function runsUnnamed(definition: Node): boolean {
  const name = nameOf(definition);
  if (!name || !definition.child('type')) return true;
  const { declared } = programOf(name).scopes;
  const isValue = (use: Node): boolean => meaningOf(use) === meaningOf(name) && !declared.has(use) && !callOf(use);
  return name.tree.named(name.token).some((use) => use !== name && isValue(use));
}

function mayRunUsersCode(name: Node): boolean {
  const meaning = meaningOf(name);
  if (typeof meaning === 'string') return meaning === 'doubt';
  const type = typeOfSymbol(meaning);
  const isPointerToCode = type.kind === 'pointer' && type.to.kind !== 'number';
  return isVariable(meaning) || meaning.kind === 'type'
    ? isPointerToCode || !isPlainData(type)
    : meaning.kind === 'function';
}

/** The places that use these names, or call a function that leads to one. Functions are told apart by name alone. */
function trace(program: Program, names: Words): { places: Node[]; isAlsoUnnamed: boolean } {
  const hidden = unseenMacrosIn(program.tree.root);
  const behind = (name: string): Node[] => hidden.filter(({ tokens }) => tokens?.has(name)).map((macro) => macro.name);
  const inHeaders = [...names].some((name) => isInHeaders(program, name));
  const places = new Set([...usesOfAny(program, names), ...[...names].flatMap(behind)]);
  const owners = new Set<Node>();
  for (const place of places) {
    const owner = place.enclosing(...FUNCTIONS);
    if (!owner || owners.has(owner) || nameOf(owner) === place) continue;
    owners.add(owner);
    const name = nameOf(owner)?.token ?? '';
    for (const use of [...program.tree.named(name), ...behind(name)])
      if (!program.scopes.declared.has(use)) places.add(use);
  }
  return { places: [...places], isAlsoUnnamed: inHeaders || [...owners].some(runsUnnamed) };
}

const traces = memo((program: Program) => memo((names: Words) => trace(program, names)));

/** Whether running a node may use one of these names, by way of any function of the program. */
export function reaches(node: Node, names: Words): boolean {
  const { places, isAlsoUnnamed } = traces(programOf(node))(names);
  if (places.some(({ first }) => node.first <= first && first <= node.last)) return true;
  return isAlsoUnnamed && node.find('identifier', 'type_identifier').some(mayRunUsersCode);
}

/** The parts of its function that may have run before a node does. */
function earlierCode(node: Node, owner: Node): Node[] {
  const earlier: Node[] = [];
  for (let inner = node; inner.parent && inner.parent !== owner; inner = inner.parent) {
    const isRepeated = LOOPS.includes(inner.parent.type);
    earlier.push(...(isRepeated ? [inner.parent] : inner.parent.children.slice(0, inner.index)));
  }
  return earlier;
}

/** Whether the constructor or initialiser of a global may use one of these names. */
export function isUsedBeforeMain(program: Program, names: Words): boolean {
  const isGlobal = (node: Node): boolean => !outermostFunction(node) && !node.enclosing('field_declaration_list');
  const isObject = (declaration: Node): boolean =>
    declaredBy(declaration).some(({ name }) => program.scopes.declared.get(name)?.kind !== 'function');
  return program.tree.ofType('declaration').some((node) => isGlobal(node) && isObject(node) && reaches(node, names));
}

/** Whether none of these names can have been used by the time that a node runs. */
export function runsBefore(node: Node, names: Words, callers: readonly Node[] = []): boolean {
  const program = programOf(node);
  const owner = node.enclosing(...FUNCTIONS);
  if (!owner || callers.includes(owner) || callers.length > 4) return false;
  const jumpsBack = owner.find('labeled_statement').some((label) => label.first <= node.first);
  if (jumpsBack || earlierCode(node, owner).some((part) => reaches(part, names))) return false;
  if (mainFunctions(program).includes(owner))
    return !isUsedBeforeMain(program, names) && program.tree.named('main').every((name) => !callOf(name));
  const name = nameOf(owner);
  const symbol = name && program.scopes.declared.get(name);
  if (symbol?.scope.kind !== 'file' || runsUnnamed(owner)) return false;
  const calls = ifPossible(() => usesOf(symbol))?.filter((use) => !program.scopes.declared.has(use));
  return calls?.every((call) => runsBefore(call, names, [...callers, owner])) ?? false;
}
