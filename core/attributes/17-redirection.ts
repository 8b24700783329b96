import { C_AND_CPP } from '../languages.ts';
import { need, succeeds } from '../refusal.ts';
import { isPure } from '../semantics/effects.ts';
import { mainFunctions } from '../semantics/linkage.ts';
import { meaningOf } from '../semantics/names.ts';
import { programOf, type Program } from '../semantics/program.ts';
import { callOf, libraryCallee } from '../semantics/standard/usage.ts';
import { replace } from '../syntax/edits.ts';
import { callText } from '../syntax/expressions.ts';
import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { at } from '../syntax/ranges.ts';
import { argumentsOf, isValueUnused, statementsIn } from '../syntax/shapes.ts';
import { insertInto } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import { withStandardNames } from './standard-names.ts';
import { removeSetUp } from './streams/set-up.ts';
import { INPUT, OUTPUT, reaches, runsBefore, usedAmong } from './streams/uses.ts';

const USERS: Partial<Record<string, ReadonlySet<string>>> = {
  stdin: INPUT,
  stdout: OUTPUT,
  stderr: words('stderr cerr clog perror'),
};
const FILE_WRITERS = words('fopen ofstream fstream system');
const DEFAULTS = [
  ['stdin', '"input.txt"', '"r"', INPUT],
  ['stdout', '"output.txt"', '"w"', OUTPUT],
] as const;

function isRedirection(call: Node): boolean {
  const stream = libraryCallee(call) === 'freopen' ? argumentsOf(call)[2] : undefined;
  return stream !== undefined && Object.hasOwn(USERS, stream.spelling);
}

/** A redirection that is part of the program's work, not of its set-up, is no habit. */
function needSetUpOnly(call: Node): void {
  const [path, mode, stream] = argumentsOf(call);
  need(runsBefore(call, USERS[stream.spelling] ?? INPUT), 'the stream is redirected after it is used');
  need(stream.spelling !== 'stdin' || runsBefore(call, FILE_WRITERS), 'the program may have written the file itself');
  need(path.type !== 'null', 'it only changes the mode of the stream');
  need(isPure(path) && isPure(mode), 'an argument has a side effect');
}

function isAsserted(call: Node): boolean {
  const test = call.parent?.type === 'binary_expression' && call.parent.operator === '!=' ? call.parent : call;
  const holder = test.parent?.type === 'argument_list' ? test.parent.parent : undefined;
  return (
    holder !== undefined &&
    libraryCallee(holder) === 'assert' &&
    (test === call || /^(NULL|nullptr|0)$/.test(call.next?.next?.spelling ?? ''))
  );
}

function toNone(call: Node): Rewrite {
  needSetUpOnly(call);
  const isRemovable = (other: Node): boolean => isRedirection(other) && succeeds(() => needSetUpOnly(other));
  if (isValueUnused(call)) return removeSetUp(call, isRemovable);
  if (isAsserted(call)) return removeSetUp(call.enclosing('call_expression') ?? call, isRemovable);
  // On success, that is what it returns.
  return { edits: [replace(call.range, argumentsOf(call)[2].text)] };
}

function toFreopen(body: Node): Rewrite {
  const program = programOf(body);
  const used = DEFAULTS.filter(([, , , users]) => usedAmong(program, users));
  // C89 wants its declarations first.
  const statements = statementsIn(body);
  const next = statements.find((one) => program.language !== 'c' || one.type !== 'declaration');
  const skipped = next ? statements.slice(0, next.index - 1) : statements;
  need(!skipped.some((one) => reaches(one, INPUT) || reaches(one, OUTPUT)), 'a declaration uses the streams already');
  return withStandardNames(next ?? body.children[body.children.length - 1], (spell) => {
    const calls = used.map(
      ([stream, path, mode]) => `${callText(spell('freopen'), [path, mode, spell(stream)], body)};`,
    );
    return { edits: [insertInto(body, next, calls)], note: 'The program now reads input.txt and writes output.txt.' };
  });
}

function sites(program: Program): Site[] {
  const { names } = program.tree;
  const calls = (names.get('freopen') ?? []).flatMap((name) => callOf(name) ?? []).filter(isRedirection);
  if (calls.length > 0)
    return calls.map((call) => ({ start: call.start, end: call.end, value: 'freopen', rewrite: () => toNone(call) }));
  if (![...INPUT, ...OUTPUT].some((name) => names.get(name)?.some((use) => meaningOf(use) === 'outside'))) return [];
  return mainFunctions(program)
    .flatMap((main) => main.childOfType('block') ?? [])
    .map((body) => ({ ...at(body.start + 1), value: 'none', rewrite: () => toFreopen(body) }));
}

export const redirection: Attribute = {
  id: 17,
  name: 'redirection',
  languages: C_AND_CPP,
  values: ['freopen', 'none'],
  unsafe: true,
  sites,
};
