import type { Span } from './lexeme.ts';
import type { Token } from './tokens.ts';

/** `module;`, `export module a.b;` or `import <vector>;`, with its `;`. */
export interface ModuleLine extends Span {
  keyword: 'module' | 'import';
  isExported: boolean;
  /** Empty in `module;`. */
  name: string;
}

const MODULE_NAME = /^(?:|:?[\w.]+(?::[\w.]+)?|<.*>|".*")$/;
const MAX_LENGTH = 60;

/** The lines of C++ that declare or import modules. Both words are ordinary names anywhere else. */
export function moduleLinesIn(tokens: readonly Token[]): ModuleLine[] {
  const lines: ModuleLine[] = [];
  let depth = 0;
  tokens.forEach(({ text: keyword }, index) => {
    depth += Number(keyword === '{') - Number(keyword === '}');
    if (depth > 0 || (keyword !== 'module' && keyword !== 'import')) return;
    const isExported = tokens[index - 1]?.text === 'export';
    const first = index - Number(isExported);
    const previous = tokens[first - 1] as Token | undefined;
    if (previous && !previous.inDirective && previous.text !== ';' && previous.text !== '}') return;
    const following = tokens.slice(index + 1, index + MAX_LENGTH).map(({ text }) => text);
    const length = following.indexOf(';');
    const name = following.slice(0, length).join('');
    if (length >= 0 && MODULE_NAME.test(name))
      lines.push({ first, last: index + length + 1, keyword, isExported, name });
  });
  return lines;
}
