import type { Language } from '../languages.ts';
import { scan } from './tokens.ts';

export function lineStart(text: string, offset: number): number {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  return start === 0 && offset > 0 && text.startsWith('\ufeff') ? 1 : start;
}

/** Before the line break. */
export function lineEnd(text: string, offset: number): number {
  const feed = text.indexOf('\n', offset);
  if (feed < 0) return text.length;
  return feed > offset && text[feed - 1] === '\r' ? feed - 1 : feed;
}

/** After the line break. */
export function nextLineStart(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

export function countLineBreaks(text: string, start = 0, end = text.length): number {
  let count = 0;
  for (let feed = text.indexOf('\n', start); feed >= 0 && feed < end; feed = text.indexOf('\n', feed + 1)) count++;
  return count;
}

/** Counted from 1. */
export function lineOf(text: string, offset: number): number {
  return countLineBreaks(text, 0, offset) + 1;
}

export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** With a line feed for each carriage return that ends a line by itself. No offset changes. */
export function withoutLoneReturns(text: string): string {
  return text.replace(/\r(?!\n)/g, '\n');
}

/** Unlike `trim`, this takes no character outside ASCII for white space: compilers do not. */
export function isBlank(text: string): boolean {
  return !/[^ \t-\r]/.test(text);
}

export function trimBlanks(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && isBlank(text[start])) start++;
  while (start < end && isBlank(text[end - 1])) end--;
  return text.slice(start, end);
}

const BLANKS = /[ \t]*/y;

export function blanksAt(text: string, offset: number): string {
  BLANKS.lastIndex = offset;
  return BLANKS.exec(text)?.[0] ?? '';
}

/** Of the line that holds `offset`. */
export function indentationAt(text: string, offset: number): string {
  return blanksAt(text, lineStart(text, offset));
}

export function startsLine(text: string, offset: number): boolean {
  let before = offset - 1;
  while (text[before] === ' ' || text[before] === '\t') before--;
  return before < 0 || text[before] === '\n' || text[before] === '\ufeff';
}

export function endsLine(text: string, offset: number): boolean {
  const after = text[offset + blanksAt(text, offset).length] as string | undefined;
  return after === undefined || after === '\n' || after === '\r';
}

/** Moves every line but the first from one indentation to another. Literals, directives and empty lines stay. */
export function reindent(code: string, language: Language, from: string, to: string): string {
  if (from === to || !code.includes('\n')) return code;
  const shift = (part: string): string =>
    part.replace(/(?<!\\\r?)\n([ \t]*)(?![ \t\r\n])/g, (_, blanks: string) => {
      return `\n${to}${blanks.startsWith(from) ? blanks.slice(from.length) : ''}`;
    });
  let result = '';
  let copied = 0;
  scan(code, language, (kind, start, end, inDirective) => {
    const gap = code.slice(copied, start);
    const token = code.slice(start, end);
    result += (inDirective ? gap : shift(gap)) + (kind === 'comment' ? shift(token) : token);
    copied = end;
  });
  return result + shift(code.slice(copied));
}

/** Each with its line break. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/);
}
