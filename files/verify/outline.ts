import type { Language } from '../../core/languages.ts';
import { tokenize } from '../../core/syntax/tokens.ts';

/** What it takes to build and start a file. */
export interface Outline {
  hasMain: boolean;
  /** Java only, like the rest: the parts of the package's name. */
  packagePath: string[];
  /** The file must be named after it. */
  publicType?: string;
  /** As `java` wants it: `a.b.Outer$Inner`. */
  mainClass?: string;
}

const TYPE_KEYWORDS = new Set(['class', 'interface', 'enum', 'record']);

/** Read from the tokens alone, so that checking a rewrite does not rest on the parser that made it. */
export function outlineOf(text: string, language: Language): Outline {
  const tokens = tokenize(text, language).filter((token) => token.kind !== 'comment');
  const words = tokens.map((token) => token.text);
  const isMainAt = (at: number): boolean => words[at] === 'main' && words[at + 1] === '(';
  if (language !== 'java') return { hasMain: words.some((_, at) => isMainAt(at)), packagePath: [] };

  const packageAt = words.indexOf('package');
  const packageName = packageAt < 0 ? [] : words.slice(packageAt + 1, words.indexOf(';', packageAt));
  const packagePath = packageName.filter((_, at) => tokens[packageAt + 1 + at].kind === 'word');
  const enclosing: (string | undefined)[] = [];
  const mains: string[] = [];
  let [modifiers, declared, publicType]: [string[], string?, string?] = [[]];
  for (const [at, word] of words.entries()) {
    if (TYPE_KEYWORDS.has(word) && tokens[at + 1]?.kind === 'word') {
      declared = words[at + 1];
      if (enclosing.length === 0 && modifiers.includes('public')) publicType = declared;
    } else if (isMainAt(at) && words[at - 1] === 'void' && modifiers.includes('static')) {
      if (enclosing.every(Boolean)) mains.push(enclosing.join('$'));
    }
    if (word === '{') enclosing.push(declared);
    if (word === '}') enclosing.pop();
    if ('{};'.includes(word)) [modifiers, declared] = [[], undefined];
    else modifiers.push(word);
  }
  const main = mains.find((name) => name === publicType) ?? mains.at(0);
  return { hasMain: main !== undefined, packagePath, publicType, mainClass: main && [...packagePath, main].join('.') };
}
