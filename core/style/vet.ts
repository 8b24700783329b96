/** The checks that every rewrite passes, whichever attribute made it. */
import type { Liberty, Rewrite } from '../attributes/attribute.ts';
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { needClearView } from '../semantics/blind-spots.ts';
import type { Directive } from '../semantics/macros/directives.ts';
import type { Program } from '../semantics/program.ts';
import { needNoEmbeddedCode, needToolCommentsKept } from '../semantics/tool-comments.ts';
import { needOutsideUnseenMacros, unseenMacrosIn } from '../semantics/unseen-macros.ts';
import type { Edit } from '../syntax/edits.ts';
import { countLineBreaks } from '../syntax/lines.ts';
import { contains, hullOf, overlapping, overlaps, type Range } from '../syntax/ranges.ts';
import { tokenize, type Token } from '../syntax/tokens.ts';
import { fitted } from './fit.ts';

/** How many times the expansion holds each token of a macro's arguments. */
const copiesOf = memo(({ tree }: Program) => {
  const copies = new Map<Token, number>();
  for (const { argument } of tree.lexemes) if (argument) copies.set(argument, (copies.get(argument) ?? 0) + 1);
  return copies;
});

function hasBareComma(text: string, program: Program): boolean {
  let depth = 0;
  return tokenize(text, program.language).some((token) => {
    depth += Number(token.text === '(') - Number(token.text === ')');
    return token.text === ',' && depth <= 0;
  });
}

/** Inside a macro's arguments, the tree shows all that an edit does only if the macro uses the argument once. */
function needPlainArguments(program: Program, edit: Edit): void {
  const { uses, quoted } = program.preprocessed.expander;
  for (const use of overlapping(uses, edit)) {
    if (contains(edit, use)) continue;
    need(use.start < edit.start && edit.end < use.end, 'part of it comes from a macro');
    const touched = overlapping(program.tokens, { start: edit.start - 1, end: edit.end + 1 });
    const inside = touched.filter((token) => token.kind !== 'comment' && overlaps(token, edit));
    const tokens = inside.length > 0 ? inside : touched.filter((token) => copiesOf(program).has(token));
    const isUsedOnce =
      tokens.length > 0 && tokens.every((token) => copiesOf(program).get(token) === 1 && !quoted.has(token));
    need(isUsedOnce, `the macro \`${use.name}\` repeats or quotes its argument`);
    need(!hasBareComma(edit.text, program), `a comma would split an argument of the macro \`${use.name}\``);
  }
  if (unseenMacrosIn(program.tree.root).length > 0) needOutsideUnseenMacros(program.tree.nodeAt(edit));
}

function changesLaterCode({ name, operands }: Directive): boolean {
  const setsWarnings = name === 'pragma' && operands.some(({ text }) => /^(diagnostic|warning)$/.test(text));
  return setsWarnings || /^(define|undef|include)$/.test(name);
}

function needNoDirectives({ preprocessed }: Program, edits: readonly Edit[]): void {
  const { directives, deadArms } = preprocessed;
  const isCut = edits.some(
    (edit) => overlapping(directives, edit).length > 0 || deadArms.some((arm) => overlaps(arm, edit)),
  );
  const isCrossed = overlapping(directives, hullOf(edits)).some(changesLaterCode);
  need(!isCut && !isCrossed, 'a preprocessor directive is in the way');
}

/** Nothing but comments may stand before `module;`, and what is included after a module's name becomes part of it. */
function needModuleOrderKept({ preprocessed, language }: Program, edits: readonly Edit[]): void {
  const { moduleLines, isModuleUnit } = preprocessed;
  if (moduleLines.length === 0) return;
  for (const { start, end, text } of edits) {
    const added = start === end ? tokenize(text, language).filter(({ kind }) => kind !== 'comment') : [];
    const isInPreamble = start < moduleLines[moduleLines.length - 1].end;
    const isMisplaced = (isInPreamble && added.length > 0) || /^\s*#\s*include\b/m.test(text);
    need(!isModuleUnit || !isMisplaced, "it would stand where a module's file does not allow it");
  }
}

/** After `#define int long long`, a rewrite that writes `int` does not get what it meant. */
function needNoNewMacroNames(program: Program, edits: readonly Edit[]): void {
  const { macros } = program.preprocessed;
  if (macros.definitions.size === 0) return;
  const written = edits.flatMap((edit) => tokenize(edit.text, program.language)).filter(({ text }) => macros.has(text));
  const present = written.length > 0 ? overlapping(program.tokens, hullOf(edits)) : [];
  const added = written.find(({ text }) => !present.some((token) => token.text === text));
  need(!added, `\`${added?.text}\` is a macro`);
}

function needCommentsKept({ tokens }: Program, edits: readonly Edit[]): void {
  const comments = edits.flatMap((edit) => overlapping(tokens, edit).filter(({ kind }) => kind === 'comment'));
  if (comments.length === 0) return;
  const squeezed = (text: string): string => text.replace(/[ \t-\r]+/g, '');
  const written = squeezed(edits.map(({ text }) => text).join(''));
  need(
    comments.every(({ text }) => written.includes(squeezed(text))),
    'a comment would be lost',
  );
}

/** Where the program can learn a line number. A failed `assert` prints one too, but that run has failed anyway. */
export const lineNumberUses = memo(({ tree, language }: Program): Range[] => {
  if (language === 'java')
    return [...tree.named('getLineNumber')].map(() => ({ start: tree.text.length, end: tree.text.length }));
  const hidden = unseenMacrosIn(tree.root).filter(({ tokens }) => tokens?.has('__LINE__'));
  return [
    ...['__LINE__', '__builtin_LINE', 'source_location'].flatMap((name) => tree.named(name)),
    ...hidden.map(({ name }) => name),
  ];
});

function needLineNumbersKept(program: Program, edits: readonly Edit[]): void {
  const uses = lineNumberUses(program);
  const quotesLine = program.preprocessed.expander.quotedWords.has('__LINE__');
  if (uses.length === 0 && !quotesLine) return;
  const growth = ({ start, end, text }: Edit): number =>
    countLineBreaks(text) - countLineBreaks(program.text, start, end);
  const moves = (use: Range): boolean =>
    edits.some((edit) => contains(edit, use)) ||
    edits.reduce((lines, edit) => lines + (edit.start < use.end ? growth(edit) : 0), 0) !== 0;
  const isShifted = uses.some(moves) || (quotesLine && edits.some((edit) => growth(edit) !== 0));
  need(!isShifted, LINE_NUMBER_REASON);
}

/** Each `__COUNTER__` gives the next number, so none may be moved, repeated or dropped. */
function needCountersKept({ tree }: Program, edits: readonly Edit[]): void {
  const isTouched = tree.named('__COUNTER__').some((use) => edits.some((edit) => contains(edit, use)));
  need(!isTouched, 'it could change the value of `__COUNTER__`');
}

/** The edits to apply, in order. Refuses what no attribute may do without taking the liberty. */
export function vet(program: Program, { edits, liberties = [], isIndependent }: Rewrite): Edit[] {
  if (edits.length === 0) return [];
  const lacks = (liberty: Liberty): boolean => !liberties.includes(liberty);
  if (lacks('parse-errors')) for (const edit of edits) needClearView(program, edit);
  if (lacks('macro-arguments')) for (const edit of edits) needPlainArguments(program, edit);
  if (lacks('directives')) needNoDirectives(program, edits);
  if (lacks('macro-names')) needNoNewMacroNames(program, edits);
  if (lacks('comments')) needCommentsKept(program, edits);
  needModuleOrderKept(program, edits);
  if (lacks('parse-errors')) needNoEmbeddedCode(program, edits);
  needToolCommentsKept(program, edits);
  needLineNumbersKept(program, edits);
  needCountersKept(program, edits);
  return fitted(program, edits, isIndependent).filter(
    ({ start, end, text }) => program.source.text.slice(start, end) !== text,
  );
}

export const LINE_NUMBER_REASON = 'it would change the value of `__LINE__`';
export const PARSES_WORSE = 'the result would not parse';

export function parsesWorse(after: Program, before: Program): boolean {
  const [now, earlier] = [after.tree, before.tree];
  return (
    now.errors.length > earlier.errors.length ||
    now.errors.length + now.unread.size > earlier.errors.length + earlier.unread.size
  );
}
