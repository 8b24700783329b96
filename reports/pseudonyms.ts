/** Takes people's names out of answers, paths and source, so that a report can be shared. */
import type { Language } from '../core/languages.ts';
import type { Source } from '../core/source.ts';
import { IDENTITY } from '../core/style/identity.ts';
import { KEYWORDS } from '../core/syntax/keywords.ts';
import { linesOf } from '../core/syntax/lines.ts';
import { scan } from '../core/syntax/tokens.ts';
import type { Answer } from './report.ts';

const FRAGMENT = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{L}+|\d+/gu;
const PEOPLE = ['author', 'claimed', 'runnerUp', 'first', 'passesFor'];
const PATHS = ['file', 'files'];
const CODE = ['from', 'to', 'values'];

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const blotted = (text: string): string => text.replace(/[\p{L}\p{M}\d]/gu, '•');

function numbering(nameFor: (number: number, real: string) => string): (real: string) => string {
  const given = new Map<string, string>();
  return (real) => given.get(real) ?? (given.set(real, nameFor(given.size + 1, real)).get(real) as string);
}

export class Pseudonyms {
  /** In the order of the report, since that of the alphabet would say who is who. */
  private readonly person = numbering((number) => `Author ${number}`);
  private readonly path = numbering(
    (number, real) => `file-${number}${/\.(?:[ch](?:pp|xx|c|h)?|java)$/i.exec(real)?.[0] ?? ''}`,
  );
  private readonly group = numbering((number) => `assignment ${number}`);
  private readonly parts: string[];
  private readonly judged = new Map<string, boolean>();

  constructor(authors: readonly string[]) {
    const parts = authors.flatMap((author) => author.match(FRAGMENT) ?? []).map(folded);
    this.parts = [...new Set(parts)].filter((part) => part.length >= (/^\d/.test(part) ? 5 : 2));
  }

  hideIn(answer: Answer, sources: readonly Source[]): [Answer, Source[]] {
    const hidden = sources.map(({ text, language, path }) => ({
      text: this.code(text, language),
      language,
      path: path && this.path(path),
    }));
    const { language = 'cpp', text = '' } = hidden[0] ?? {};
    const hide = (key: string, value: string): string => {
      if (PEOPLE.includes(key)) return this.person(value);
      if (PATHS.includes(key)) return this.path(value);
      return CODE.includes(key) ? this.code(value, language) : key === 'group' ? this.group(value) : value;
    };
    const copy: Answer = JSON.parse(JSON.stringify(answer), (key, value: unknown) => {
      const each = (item: unknown): unknown => (typeof item === 'string' ? hide(key, item) : item);
      return Array.isArray(value) ? value.map(each) : each(value);
    });
    const lines = linesOf(text);
    for (const quoted of copy.evidence?.lines ?? [])
      quoted.text =
        lines
          .slice(quoted.line - 1, quoted.lastLine)
          .find((line) => /[\w•]/.test(line))
          ?.trim() ?? '';
    for (const one of copy.functions ?? []) one.name = this.code(one.name, language);
    return [copy, hidden];
  }

  /** Logins run a name's parts together, or add to them. */
  private isName(fragment: string): boolean {
    const word = folded(fragment);
    const isLike = (part: string): boolean =>
      part === word ||
      (part.length >= 5 && word.includes(part)) ||
      (word.length >= 4 && (part.startsWith(word) || part.endsWith(word)));
    return this.judged.get(word) ?? (this.judged.set(word, this.parts.some(isLike)).get(word) as boolean);
  }

  /** A comment may name anyone, so all of them go. Every line stays where it is. */
  private code(text: string, language: Language): string {
    let [hidden, copied, isInPackage] = ['', 0, false];
    scan(text, language, (kind, start, end) => {
      const token = text.slice(start, end);
      if (token === ';') isInPackage = false;
      if (kind === 'word' && KEYWORDS[language].has(token)) return void (isInPackage ||= token === 'package');
      const isClaim =
        kind === 'comment' || isInPackage || ((kind === 'string' || kind === 'header') && IDENTITY.test(token));
      hidden += text.slice(copied, start);
      hidden += isClaim
        ? blotted(token)
        : token.replace(FRAGMENT, (fragment) => (this.isName(fragment) ? blotted(fragment) : fragment));
      copied = end;
    });
    return hidden + text.slice(copied);
  }
}
