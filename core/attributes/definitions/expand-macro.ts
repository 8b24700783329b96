import { rollup } from 'd3-array';
import { memo } from '../../memo.ts';
import { attempt, need, Refusal, succeeds } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import type { MacroUse } from '../../semantics/macros/expander.ts';
import type { Macro } from '../../semantics/macros/macro-table.ts';
import { isSettled, needPrivateMacro, ownMacros } from '../../semantics/macros/own-macros.ts';
import { needUnmentioned } from '../../semantics/mentions.ts';
import { declarationsReadAsCasts } from '../../semantics/misreadings.ts';
import { symbolOf } from '../../semantics/names.ts';
import type { Program } from '../../semantics/program.ts';
import { endOfDirective } from '../../semantics/standard/inclusion.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isNumber } from '../../semantics/types.ts';
import { needOutsideUnseenMacros, unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { wordTokens } from '../../semantics/words.ts';
import { replace, type Edit } from '../../syntax/edits.ts';
import { POSTFIX, precedenceOf } from '../../syntax/expressions.ts';
import { wouldFuse } from '../../syntax/fusing.ts';
import type { Lexeme } from '../../syntax/lexeme.ts';
import { overlaps, type Range } from '../../syntax/ranges.ts';
import { withParentheses } from '../../syntax/shapes.ts';
import { commentsIn } from '../../syntax/statements.ts';
import type { Token } from '../../syntax/tokens.ts';
import type { Rewrite } from '../attribute.ts';
import { isDeducedExactly } from './constant-uses.ts';
import { needNoCommaInLibraryMacro } from './library-macros.ts';
import { removeDefinition } from './preamble.ts';

const TAKES_ANY_PRIMARY =
  /^((binary|assignment|conditional|parenthesized|subscript|field|update)_expression|(subscript_)?argument_list|init_declarator)$/;

/** The tree's lexemes, by the invocation that they came from. */
const expansionsOf = memo(({ tree }: Program) => Map.groupBy(tree.lexemes, ({ invocation }) => invocation));

/** The parentheses with which macros guard an operand that turns out to need none. */
const needlessParentheses = memo((program: Program): Set<Lexeme> => {
  const { lexemes } = program.tree;
  const needless = program.tree.ofType('parenthesized_expression').filter((node) => {
    const { parent, children, first, last } = node;
    const isMacros = [first, last].every((index) => lexemes[index].invocation && !lexemes[index].argument);
    if (!isMacros || !parent || children.length !== 3 || precedenceOf(children[1]) !== POSTFIX) return false;
    const isPlace =
      TAKES_ANY_PRIMARY.test(parent.type) || (parent.type === 'cast_expression' && isNumber(typeOf(parent)));
    const isValue = !/^(block|type_|lambda)/.test(children[1].type) && symbolOf(children[1])?.kind !== 'type';
    const isCallee =
      withParentheses(node).field === 'function' || /^(sizeof|decltype)/.test(withParentheses(node).parent?.type ?? '');
    // Without them, `A a((int(n)));` would declare a function.
    const mayDeclare = parent.parent?.type === 'init_declarator' && children[1].type === 'call_expression';
    return (
      !mayDeclare &&
      !(parent.type === 'init_declarator' && isDeducedExactly(parent.parent)) &&
      isPlace &&
      isValue &&
      !isCallee &&
      typeOf(children[1]).kind !== 'unknown' &&
      succeeds(() => needClearView(program, node))
    );
  });
  const aroundNames = declarationsReadAsCasts(program.tree).flatMap(
    (call) => (call.field === 'left' && call.child('arguments')) || [],
  );
  return new Set([...needless, ...aroundNames].flatMap(({ first, last }) => [lexemes[first], lexemes[last]]));
});

/** The lexemes, spaced as in the macro's body and its arguments, and set apart from what stands around `range`. */
function spelled(program: Program, lexemes: readonly Lexeme[], range: Range): string {
  const { text, language } = program;
  const isBlank = (offset: number): boolean => /[\s\\]/.test(text[offset] ?? '');
  let [result, isSpaced] = ['', false];
  let written: Lexeme | undefined;
  lexemes.forEach((lexeme, index) => {
    const before = lexemes[index - 1] as Lexeme | undefined;
    if (before) isSpaced ||= before.argument ? isBlank(lexeme.start - 1) : isBlank(before.end);
    if (needlessParentheses(program).has(lexeme)) return;
    const isTight = /^[,;)\]]$/.test(lexeme.text) || /^[([]$/.test(written?.text ?? '');
    const needsSpace = written && ((isSpaced && !isTight) || wouldFuse(written.text, lexeme.text, language));
    result += (needsSpace ? ' ' : '') + lexeme.text;
    [written, isSpaced] = [lexeme, false];
  });
  const [before, after] = [text[range.start - 1] ?? '', text[range.end] ?? ''];
  // A word that follows may be a macro, which is about to be written out too.
  const touchesAfter = /\w/.test(after) || wouldFuse(written?.text ?? '', after, language);
  return (wouldFuse(before, result, language) ? ' ' : '') + result + (touchesAfter ? ' ' : '');
}

function needPlainTokens(program: Program, tokens: readonly Token[]): void {
  const special = tokens.find(
    ({ text }) => program.preprocessed.macros.has(text) || /^(__COUNTER__|_Pragma)$/.test(text),
  );
  need(!special, `\`${special?.text}\` could be expanded differently`);
}

/** A header's macro stays, so only its arguments change. */
function editsInArguments(program: Program, macro: Macro, use: MacroUse): Edit[] {
  const tokens = wordTokens(program, macro.name, use);
  const isPlain = !macro.parameters && macro.body.every(({ text }) => text !== ',' && text !== '##');
  need(isPlain && tokens.length > 0, "it is used together with a header's macro");
  need(!program.preprocessed.expander.quotedWords.has(macro.name), 'a macro quotes its name');
  need(
    !use.macros.some(({ body }) => body.some(({ text }) => /^##?$/.test(text))),
    'a macro quotes or pastes its argument',
  );
  needPlainTokens(program, macro.body);
  return tokens.map((token) => replace(token, spelled(program, macro.body, token)));
}

function editsAt(program: Program, macro: Macro, use: MacroUse): Edit[] {
  const spot = program.preprocessed.blindSpots.find((one) => overlaps(one, use));
  need(!spot, spot?.reason ?? '');
  if (unseenMacrosIn(program.tree.root).length > 0) needOutsideUnseenMacros(program.tree.nodeAt(use));
  if (use.macros.some(({ isFromHeader }) => isFromHeader)) return editsInArguments(program, macro, use);
  need(
    use.macros.every((one) => isSettled(program, one) || !one.branch),
    'a macro in it differs between configurations',
  );
  // Through two levels, `#` would see the library's macros expanded, which we cannot do.
  const quotes = use.macros.some(({ body }) => body.some(({ text }) => /^##?$/.test(text)));
  need(!quotes || use.macros.length === 1, 'a macro quotes or pastes what another gives');
  const lexemes = expansionsOf(program).get(use) ?? [];
  needPlainTokens(program, lexemes);
  need(commentsIn(use, program.tree.root).length === 0, 'a comment would be lost');
  const text = spelled(program, lexemes, use);
  if (text.includes(',')) needNoCommaInLibraryMacro(program.tree.nodeAt(use), text);
  return [replace(use, text)];
}

const usesByMacro = memo((program: Program) => {
  const uses = new Map<Macro, MacroUse[]>(ownMacros(program).map((macro) => [macro, []]));
  for (const use of program.preprocessed.expander.uses)
    for (const macro of new Set(use.macros)) uses.get(macro)?.push(use);
  return uses;
});

/** The comments on its lines stay. */
function removalOf(program: Program, { directive }: Macro): Edit {
  const lines = { start: directive.start, end: endOfDirective(program, directive) };
  const comments = commentsIn(lines, program.tree.root);
  return comments.length > 0 ? replace(lines, comments.join(' ')) : removeDefinition(program.text, lines);
}

function dropsArgument({ parameters = [], body }: Macro): boolean {
  return parameters.some((parameter) => !body.some(({ text }) => text === parameter));
}

/** Nothing may use the macro, or it may drop an argument, as one for debugging does while it is switched off. */
export function lossInExpanding(program: Program, macro: Macro): string | undefined {
  const uses = usesByMacro(program).get(macro) ?? [];
  if (uses.length === 0) return `the unused macro \`${macro.name}\``;
  const dropping = uses.flatMap(({ macros }) => macros).find(dropsArgument);
  return dropping && `the arguments that the macro \`${dropping.name}\` ignores`;
}

const expansionOf = memo((macro: Macro) =>
  memo((program: Program): Edit[] | Refusal =>
    attempt(() => {
      const { expander, deadArms } = program.preprocessed;
      needPrivateMacro(program, macro);
      needUnmentioned(program, macro.name);
      need(isSettled(program, macro), 'it differs between configurations');
      const isHidden = unseenMacrosIn(program.tree.root).some(
        ({ tokens }) => tokens?.has(macro.name) || tokens?.has('##'),
      );
      need(!isHidden, 'a macro that differs between configurations uses it');
      const isInDeadCode = wordTokens(program, macro.name).some((token) =>
        deadArms.some((arm) => overlaps(arm, token)),
      );
      need(!isInDeadCode, 'it is also in code that is not compiled');
      need(!expander.failures.length, 'a macro could not be expanded');
      const uses = usesByMacro(program).get(macro) ?? [];
      return [removalOf(program, macro), ...uses.flatMap((use) => editsAt(program, macro, use))];
    }),
  ),
);

/** The file's macros, by each word of their bodies that is not a parameter. */
const macrosByWord = memo((program: Program) => {
  const mentions = ownMacros(program).flatMap((macro) =>
    macro.body.flatMap(({ text }) => (macro.parameters?.includes(text) ? [] : { text, macro })),
  );
  return rollup(
    mentions,
    (alike) => alike.map(({ macro }) => macro),
    ({ text }) => text,
  );
});

/** Writes out every use of a macro, and drops its `#define`. */
export function expandMacro(program: Program, macro: Macro, isGoing: (name: string) => boolean): Rewrite {
  const edits = expansionOf(macro)(program);
  if (edits instanceof Refusal) throw edits;
  const users = new Set([macro]);
  for (const used of users) for (const other of macrosByWord(program).get(used.name) ?? []) users.add(other);
  const staying = [...users].find(
    (user) => user !== macro && (!isGoing(user.name) || expansionOf(user)(program) instanceof Refusal),
  );
  need(!staying, `the macro \`${staying?.name}\` uses it`);
  return {
    edits,
    isIndependent: true,
    liberties: ['directives', 'macro-arguments', 'macro-names', 'parse-errors'],
  };
}
