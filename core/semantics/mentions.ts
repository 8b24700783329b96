/** Names in text that the tree does not hold, but that the compiler or another tool reads. */
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { firstEndingAfter, overlaps, type Range } from '../syntax/ranges.ts';
import type { Token } from '../syntax/tokens.ts';
import { linkedNamesIn } from './documentation.ts';
import { leadOf, PRAGMA_OPERATOR } from './function-pragmas.ts';
import type { Program } from './program.ts';
import { isLocal, type NamedSymbol } from './symbols.ts';
import { holdsToolInput } from './tool-comments.ts';
import { tokensBehind } from './unseen-macros.ts';

interface Mention extends Range {
  /** What holds the name, as a refusal says it. */
  holder: string;
  seesLocals: boolean;
}

type Holder = Mention & { names: Iterable<string> };

const PRAGMA = 'a pragma';
const NESTING: Partial<Record<string, number>> = { '(': 1, '[': 1, ')': -1, ']': -1 };
const GNU_ATTRIBUTE = /^(__attribute__|__attribute|__declspec)$/;
/** Their operands are the compiler's own words, or prose. */
const NAMELESS_PRAGMA = /^(once|(end)?region|warning|mark|STDC|(GCC|clang) (diagnostic|optimize|target))\b/;
const ASSEMBLY = /^(asm|__asm|__asm__)$/;
const LINKING_ATTRIBUTE = /^(__)?(alias|weakref|ifunc|symver)(__)?$/;

function wordsIn(text: string): string[] {
  return text.replace(/\\[nrt]/g, ' ').match(/[\p{L}_][\p{L}\d_$]*/gu) ?? [];
}

/** A linker may know `f` as `_f`, or as part of `_Z1fv`. An operand's `%[name]` is not a symbol. */
function symbolsIn(text: string): string[] {
  return wordsIn(text.replace(/%\w?\[\w+\]/g, ' ')).flatMap((word) => {
    const lengths = word.startsWith('_Z') ? [...word.matchAll(/\d+/g)] : [];
    const parts = lengths.map(({ 0: length, index }) => word.slice(index + length.length).slice(0, Number(length)));
    return [word, word.replace(/^_/, ''), ...parts];
  });
}

/** The macros among these words bring their own names with them. */
function withMacroBodies(names: readonly string[], program: Program): string[] {
  const macros = names.flatMap((name) => program.preprocessed.macros.definitions.get(name) ?? []);
  return [...names, ...tokensBehind(macros, program)];
}

function bracketedAt(tokens: readonly Token[], opening: number): Token[] {
  let closing = opening;
  let depth = 1;
  while (depth > 0 && ++closing < tokens.length) {
    if (tokens[closing].kind === 'punctuation') depth += NESTING[tokens[closing].text] ?? 0;
  }
  return tokens.slice(opening + 1, closing);
}

/** What stands in the parentheses after the word at `index`, past any qualifiers. */
function operandsAfter(tokens: readonly Token[], index: number): Token[] {
  let opening = index + 1;
  while (/^_*(volatile|goto|inline)_*$/.test(tokens[opening]?.text ?? '')) opening++;
  return tokens[opening]?.text === '(' ? bracketedAt(tokens, opening) : [];
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(' ');
}

function pragma(text: string, { start, end }: Range, program: Program): Holder {
  const names = NAMELESS_PRAGMA.test(text.replace(/^\W+/, '')) ? [] : wordsIn(text);
  return { start, end, holder: PRAGMA, seesLocals: true, names: withMacroBodies(names, program) };
}

/** The `_Pragma`s, `asm`s and linking attributes in a run of tokens. */
function operatorsIn<T extends Token>(tokens: readonly T[], placeOf: (token: T) => Range, program: Program): Holder[] {
  const found: Holder[] = [];
  tokens.forEach((token, index) => {
    if (token.kind !== 'word') return;
    if (PRAGMA_OPERATOR.test(token.text)) {
      found.push(pragma(textOf(operandsAfter(tokens, index)), placeOf(token), program));
    } else if (ASSEMBLY.test(token.text) || LINKING_ATTRIBUTE.test(token.text)) {
      const strings = operandsAfter(tokens, index).filter(({ kind }) => kind === 'string');
      const holder = ASSEMBLY.test(token.text) ? 'an `asm` string' : 'an attribute';
      const { start, end } = placeOf(token);
      found.push({ start, end, holder, seesLocals: false, names: symbolsIn(textOf(strings)) });
    }
  });
  return found;
}

function holdersInC(program: Program): Holder[] {
  const { directives, lexemes, macros } = program.preprocessed;
  const everywhere = { start: 0, end: program.text.length };
  const bodies = [...macros.definitions.values()].flat().map(({ body }) => body);
  return [
    ...directives.filter(({ name }) => name === 'pragma').map((one) => pragma(textOf(one.operands), one, program)),
    ...operatorsIn(program.tokens, (token) => token, program),
    ...operatorsIn(lexemes, (lexeme) => lexeme.invocation ?? lexeme, program),
    // A macro that differs between configurations is not expanded, so its uses are not known.
    ...bodies.flatMap((body) => operatorsIn(body, () => everywhere, program)),
  ];
}

function annotationsOf({ tree }: Program): Holder[] {
  return tree.ofType('annotation').flatMap((annotation) => {
    if (annotation.child('name')?.token === 'SuppressWarnings') return [];
    const names = annotation.find('string_literal').flatMap(({ token }) => wordsIn(token));
    return { start: annotation.start, end: annotation.end, holder: 'an annotation', seesLocals: false, names };
  });
}

function commentsOf({ tokens, language }: Program): Holder[] {
  const comments = tokens.filter(({ kind }) => kind === 'comment');
  return comments.map((comment) => {
    const { text, start, end } = comment;
    return holdsToolInput(comment)
      ? { start, end, holder: 'a comment that a tool reads', seesLocals: true, names: wordsIn(text) }
      : { start, end, holder: 'a documentation link', seesLocals: false, names: linkedNamesIn(text, language) };
  });
}

const mentionsByName = memo((program: Program): Map<string, Mention[]> => {
  const holders = [
    ...(program.language === 'java' ? annotationsOf(program) : holdersInC(program)),
    ...commentsOf(program),
  ];
  const byName = new Map<string, Mention[]>();
  for (const holder of holders) {
    for (const name of new Set(holder.names)) {
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)?.push(holder);
    }
  }
  return byName;
});

/** The pragmas, `asm` strings, attributes, annotations, documentation links and tools' comments that hold a name. */
export function mentionsOf(program: Program, name: string): readonly Mention[] {
  return mentionsByName(program).get(name) ?? [];
}

/** The words of the pragmas, which may be the library's names too. */
export const pragmaWordsOf = memo((program: Program): string[] =>
  [...mentionsByName(program)].filter(([, all]) => all.some(({ holder }) => holder === PRAGMA)).map(([name]) => name),
);

const attributeTokens = memo(({ tokens, language }: Program): Set<Token> => {
  if (language === 'java') return new Set();
  const inside = tokens.flatMap(({ text }, index) => {
    if (text === '[' && tokens[index + 1]?.text === '[') return bracketedAt(tokens, index);
    return GNU_ATTRIBUTE.test(text) || ASSEMBLY.test(text) ? operandsAfter(tokens, index) : [];
  });
  return new Set(inside);
});

/** There a word may be the compiler's own, such as `cleanup`, or label an operand. */
export function isInAttribute(program: Program, token: Token): boolean {
  return attributeTokens(program).has(token);
}

/** The `name` of `[name] "r"(value)`, which only the `asm`'s own text refers to. */
export function isOperandLabel(program: Program, token: Token): boolean {
  const index = firstEndingAfter(program.tokens, token.start);
  const [closing, constraint] = program.tokens.slice(index + 1, index + 3);
  return closing?.text === ']' && constraint?.kind === 'string';
}

/** The arguments of macros that become such labels. */
export const operandLabelArguments = memo(({ preprocessed: { lexemes } }: Program): Set<Token> => {
  const isLabel = (index: number): boolean => lexemes[index + 1]?.text === ']' && lexemes[index + 2]?.kind === 'string';
  return new Set(lexemes.flatMap(({ argument }, index) => (argument && isLabel(index) ? argument : [])));
});

/** For a macro, or anything else that the whole file sees. */
export function needUnmentioned(program: Program, name: string): void {
  const [mention] = mentionsOf(program, name);
  need(!mention, `${mention?.holder} names \`${name}\``);
}

/** Refuses if such text may refer to the symbol. */
export function needUnmentionedSymbol(program: Program, symbol: NamedSymbol): void {
  if (!isLocal(symbol)) return needUnmentioned(program, symbol.name);
  const mentions = mentionsOf(program, symbol.name).filter(({ seesLocals }) => seesLocals);
  if (mentions.length === 0) return;
  const { node } = symbol.scope;
  // `#pragma omp declare simd` and a prover's contract name the parameters from above the function.
  const { start } = symbol.kind === 'parameter' ? leadOf(node) : node;
  const reach = { start, end: node.end };
  const mention = mentions.find((one) => overlaps(one, reach));
  need(!mention, `${mention?.holder} names \`${symbol.name}\``);
}
