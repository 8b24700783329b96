/** Hides from the parser the statements that it cannot read, so that the rest of their function is read as it should be. */
import type { Language } from '../languages.ts';
import { textMemo } from '../memo.ts';
import { hidden } from './decorations.ts';
import { spell, type Span, type StandIn, type StandIns } from './lexeme.ts';
import { END, KIND, START, STRIDE } from './listing.ts';
import { CONTROL_KEYWORDS, type Outline, type Part } from './outline.ts';
import { currentParser } from './parser.ts';

interface Treatment {
  /** A whole file around a part, to try it in. `previous` is the lexeme before the part. */
  trial: (text: string, previous: string) => string;
  standIn: Omit<StandIn, keyof Span>;
}

const inFunction = (text: string): string => `void f() { ${text} }`;
const HEAD: Treatment = {
  trial: (text) => inFunction(`${text};`),
  standIn: { text: 'while (x)', isHead: true, mayDeclare: true },
};

const TREATMENTS: Partial<Record<Part['kind'], Treatment>> = {
  statement: { trial: inFunction, standIn: { text: 'x;', mayDeclare: true } },
  condition: { trial: (text) => inFunction(`if (${text});`), standIn: { text: 'x', mayDeclare: true } },
  operand: {
    trial: (text, previous) => inFunction(`${previous === 'co_return' ? previous : 'return'} ${text};`),
    standIn: { text: 'x' },
  },
  'jump-target': { trial: (text) => inFunction(`goto ${text};`), standIn: { text: 'x' } },
  parameter: { trial: (text) => `void f(${text}) {}`, standIn: { text: 'int x', mayDeclare: true } },
  'template-parameter': {
    trial: (text) => `template <${text}> void f();`,
    standIn: { text: 'int x', mayDeclare: true },
  },
  'for-head': HEAD,
  'macro-head': HEAD,
};

const TYPE_ARGUMENT = /^(struct|union|enum|const|unsigned|signed|void|char|short|int|long|float|double)\b[^({]*$|\*$/;

export function unread({ kind, first, last }: Part): StandIn {
  return { first, last, ...(TREATMENTS[kind] as Treatment).standIn };
}

/** Control must not be able to enter it but at its start, and it must be one statement in every configuration. */
export function mayBeLeftUnread(outline: Outline, { kind, first, last }: Part): boolean {
  const isJava = outline.language === 'java';
  // Java's rules of reachability depend on whether a loop has a condition.
  if (kind === 'for-head' && isJava) return false;
  const start = kind === 'for-head' ? first + 1 : first;
  for (let at = start; at <= last; at = outline.after(at)) {
    const text = outline.textAt(at);
    if (text === 'else' || (CONTROL_KEYWORDS.has(text) && !(isJava && text === 'switch'))) return false;
  }
  for (let at = first; at <= last && !isJava; at++) {
    const isLabel = outline.textAt(at + 1) === ':' && /^[;{}]$/.test(outline.textAt(at - 1));
    if (isLabel || outline.lexemes[at].inDirective || /^(goto|case)$/.test(outline.textAt(at))) return false;
  }
  return true;
}

function parsesAs(language: Language): (text: string) => boolean {
  return textMemo((text) => {
    const { nodes, kinds } = currentParser()(language === 'java' ? `class C { ${text} }` : text, language);
    for (let at = 0; at < nodes.length; at += STRIDE)
      if (kinds.get(nodes[at + KIND])?.type === 'ERROR' || nodes[at + START] === nodes[at + END]) return false;
    return true;
  });
}

const PARSES = { c: parsesAs('c'), cpp: parsesAs('cpp'), java: parsesAs('java') };

/** The calls that may be all that is wrong with a part: those that were misread, or take a type, as `va_arg` does. */
function macroCallsIn(outline: Outline, { kind, first, last }: Part, misread: readonly Span[]): StandIn[] {
  const isCall = (at: number): boolean =>
    at > first && outline.isName(at) && outline.textAt(at + 1) === '(' && outline.lexemes[at - 1].kind !== 'word';
  const isType = (item: Span): boolean => TYPE_ARGUMENT.test(spell(outline.lexemes, undefined, item).text.trimEnd());
  const areCalls = misread.every((span) => isCall(span.first) && outline.afterCall(span.first) === span.last + 1);
  if (outline.language === 'java' || !areCalls || (kind === 'for-head' && misread.length > 0)) return [];
  const found: StandIn[] = [];
  for (let at = first; at < last; at++) {
    if (!isCall(at) || !(misread.some((span) => span.first === at) || outline.itemsIn(at + 1).some(isType))) continue;
    found.push({ first: at, last: outline.afterCall(at) - 1, text: 'x' });
    at = outline.afterCall(at);
  }
  return found;
}

/** Tells whether a span holds a lexeme of any of these spans. */
function toucherOf(spans: readonly Span[], length: number): (span: Span) => boolean {
  const opened = new Int32Array(length + 2);
  const closed = new Int32Array(length + 2);
  for (const { first, last } of spans) {
    opened[first + 1]++;
    closed[last + 1]++;
  }
  for (let at = 1; at < opened.length; at++) {
    opened[at] += opened[at - 1];
    closed[at] += closed[at - 1];
  }
  return ({ first, last }) => opened[Math.min(last + 1, length)] > closed[Math.max(first, 0)];
}

/** The unreadable declarations outside functions from which the parser did not recover by their `;`. */
function spillingDeclarations(outline: Outline, standIns: StandIns, errors: readonly Span[]): Part[] {
  const { lexemes, language, parts } = outline;
  const spills = errors.filter(({ first, last }) => lexemes.slice(first, last).some(({ text }) => text === ';'));
  const touchesSpill = toucherOf(spills, lexemes.length);
  return parts.filter((part) => {
    const { kind, first, last, owner } = part;
    if (kind !== 'declaration' || outline.textAt(last + 1) !== ';' || !touchesSpill(part)) return false;
    if (outline.find(first, last, '{') < last || standIns.get(first)?.last === last + 1) return false;
    const { text } = spell(lexemes, standIns, part);
    return !PARSES[language](owner === undefined ? `${text};` : `struct S { ${text}; };`);
  });
}

/** Adds stand-ins for the smallest parts that hold the errors and the misreadings. Returns whether it added any. */
export function containErrors(
  outline: Outline,
  standIns: Map<number, StandIn>,
  errors: readonly Span[],
  misreadings: readonly Span[],
): boolean {
  if (errors.length + misreadings.length === 0) return false;
  const { lexemes, language } = outline;
  const touchesError = toucherOf(errors, lexemes.length);
  const touchesMisreading = toucherOf(misreadings, lexemes.length);
  const isSuspect = ({ first, last }: Part): boolean =>
    touchesError({ first: first - 1, last: last + 1 }) || touchesMisreading({ first, last });
  const suspects = outline.parts.filter((part) => part.kind in TREATMENTS && isSuspect(part));
  const longestLast = misreadings.toSorted((a, b) => a.last - b.last);
  const uncontained = new Map(longestLast.map((span) => [span.first, span]));
  let hasAdded = false;
  for (const part of suspects.sort((a, b) => a.last - a.first - (b.last - b.first))) {
    const { trial } = TREATMENTS[part.kind] as Treatment;
    const parses = (): boolean =>
      PARSES[language](trial(spell(lexemes, standIns, part).text, outline.textAt(part.first - 1)));
    if (!mayBeLeftUnread(outline, part)) continue;
    const misread: Span[] = [];
    for (let at = part.first; at <= part.last; at++) {
      const span = uncontained.get(at);
      if (span && span.last <= part.last && uncontained.delete(at)) misread.push(span);
    }
    if (misread.length === 0 && parses()) continue;
    hasAdded = true;
    const calls = macroCallsIn(outline, part, misread);
    for (const call of calls) standIns.set(call.first, call);
    if (calls.length === 0 || !parses()) standIns.set(part.first, unread(part));
  }
  const spilling = language === 'java' ? [] : spillingDeclarations(outline, standIns, errors);
  for (const { first, last } of spilling) standIns.set(first, hidden({ first, last: last + 1 }, true));
  return hasAdded || spilling.length > 0;
}
