import { expect, it } from 'vitest';
import { attributeFor } from '../../core/attributes/index.ts';
import type { Language } from '../../core/languages.ts';
import type { Source } from '../../core/source.ts';
import { restyle, rewriteAll } from '../../core/style/restyle.ts';
import { tokenize } from '../../core/syntax/tokens.ts';
import { dedent } from '../attributes/example.ts';

const OTHER_NAMES = ['function', 'value', 'constant'].flatMap((role) =>
  Array.from({ length: 12 }, (_, index) => ({ value: `${role}Name${index}`, role, count: 1 })),
);

/** Removes what is unused, then gives another name to everything that can take one. */
export function renamedAndPruned(source: Source): string {
  let { text } = rewriteAll(source, attributeFor(26), 'none');
  for (const id of [2, 3]) ({ text } = restyle({ ...source, text }, attributeFor(id), OTHER_NAMES));
  return text;
}

export interface Case extends Pick<Source, 'wholeProgram'> {
  text: string;
  /** The words that must stay, wherever they stand. */
  keeps?: string;
  /** The words that must all go, which shows that the file as a whole was not refused. */
  changes?: string;
  headers?: Record<string, string>;
}

function countOf(word: string, text: string, language: Language): number {
  return tokenize(text, language).filter((token) => token.text === word).length;
}

export function checkCases(language: Language, cases: Record<string, Case>): void {
  it.each(Object.entries(cases))('%s', (_, { text, keeps, changes, headers = {}, wholeProgram }) => {
    const before = dedent(text);
    const readHeader = (name: string) => (name in headers ? { path: name, text: headers[name] } : undefined);
    const after = renamedAndPruned({ text: before, language, wholeProgram, headers: readHeader });
    const [kept, changed] = [keeps, changes].map((list) => list?.split(' ') ?? []);
    for (const word of [...kept, ...changed]) expect(countOf(word, before, language), word).toBeGreaterThan(0);
    for (const word of kept) expect(countOf(word, after, language), after).toBe(countOf(word, before, language));
    for (const word of changed) expect(countOf(word, after, language), after).toBe(0);
  });
}
