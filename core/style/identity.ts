/** Text that says who wrote a file. It is a claim and not style, so no rewrite of style removes it. */
import type { Program } from '../semantics/program.ts';
import { countLineBreaks } from '../syntax/lines.ts';
import type { Token } from '../syntax/tokens.ts';

export interface IdentifyingText {
  /** Counted from 1. */
  line: number;
  kind: 'comment' | 'string' | 'package' | 'include' | 'condition' | 'name';
  text: string;
}

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'im');
}

const CREDIT =
  /\b(?:created|written|coded|made|modified|edited|submitted|developed|solved|solution|code|signed-off)[ -]by\b/;
const COPYRIGHT = /\bcopyright\b|\(c\)\s*\d|©/;
const ADDRESS = /\w@[\w-]+\.\w|\b(?:github|gitlab|linkedin|twitter)\.com\b|[/\\](?:home|users)[/\\]|\$Id\b/;

/** A line of a comment that states an identity. */
export const IDENTITY = anyOf(
  CREDIT,
  COPYRIGHT,
  ADDRESS,
  /\b(?:authors?|maintainers?|student|e-?mail|matric\w*)\b|^\W{0,40}(?:by|\d{6,})\b|\b[a-z]{1,3}\d{6,}\b/,
  /\b(?:(?:user|nick|full|first|last|sur)?name|(?:net|user)?id|user|handle|login|owner|team|contact|roll\s*\w*)\.?\s?[:=#]/,
);

/** Stricter, since `"Name: %s"` is a prompt. */
const IN_STRING = anyOf(CREDIT, COPYRIGHT, ADDRESS, /\bauthors?\s?:\s*[a-z]|^"(?:~\/|[a-z]:(?:\/|\\\\))/);

/** What a build system, a compiler or half of all contestants define. */
const COMMON_SWITCH =
  /^(?:_|(?:have|has|use|with|enable|disable|config|no)_|(?:defined|local|n?debug|online_judge|test|win32|linux|unix)$)/i;

/** Finds the whole name inside other words, and each part of it as a word. */
function mentionOf(author = ''): (text: string) => boolean {
  const partsOf = (text: string): string[] =>
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  const whole = partsOf(author).join('');
  const parts = partsOf(author.replace(/\B\p{Lu}/gu, (letter) => letter.toLowerCase()));
  const names = [whole, ...parts].filter((part) => /\p{L}/u.test(part) && part.length >= 3);
  return (text) => {
    const found = names.length > 0 ? partsOf(text) : [];
    return found.some((part) => names.includes(part)) || (whole.length >= 6 && found.join('').includes(whole));
  };
}

interface Finding extends Omit<IdentifyingText, 'line'> {
  start: number;
}

function inDirectives({ preprocessed, text }: Program, mentions: (text: string) => boolean): Finding[] {
  const isPersonal = (token: Token): boolean =>
    token.kind === 'word' &&
    (mentions(token.text) || !(preprocessed.macros.has(token.text) || COMMON_SWITCH.test(token.text)));
  return preprocessed.directives.flatMap(({ name, operands, start, end }): Finding[] => {
    const line = text.slice(start, end);
    if (/^(?:el)?if/.test(name)) return operands.some(isPersonal) ? [{ start, kind: 'condition', text: line }] : [];
    const isOwnPath = name === 'include' && (/["<](?:[/~]|[a-z]:)/i.test(line) || ADDRESS.test(line) || mentions(line));
    return isOwnPath ? [{ start, kind: 'include', text: line }] : [];
  });
}

function inToken({ kind, text, start }: Token, mentions: (text: string) => boolean): Finding[] {
  if (kind === 'word') return mentions(text) ? [{ start, kind: 'name', text }] : [];
  if (kind !== 'comment' && kind !== 'string') return [];
  return [...text.matchAll(/.+/g)]
    .filter(([line]) => (kind === 'comment' ? IDENTITY : IN_STRING).test(line) || mentions(line))
    .map(({ 0: line, index }) => ({ start: start + index, kind, text: line.trim() }));
}

/** In the order of the text: one entry for a line at most, and each text once. */
export function identifyingText(program: Program, author?: string): IdentifyingText[] {
  const mentions = mentionOf(author);
  const found: Finding[] = [
    ...program.tree.ofType('package_declaration').map(({ start, text }): Finding => ({ start, kind: 'package', text })),
    ...inDirectives(program, mentions),
    ...program.tokens.flatMap((token) => inToken(token, mentions)),
  ].sort((a, b) => a.start - b.start);
  const distinct = new Map<string, IdentifyingText>();
  let [line, counted, reported] = [1, 0, 0];
  for (const { start, kind, text } of found) {
    line += countLineBreaks(program.text, counted, start);
    if (line > reported && !distinct.has(text)) distinct.set(text, { line, kind, text });
    [counted, reported] = [start, line];
  }
  return [...distinct.values()];
}
