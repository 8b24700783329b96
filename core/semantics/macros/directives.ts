import { trimBlanks } from '../../syntax/lines.ts';
import type { Range } from '../../syntax/ranges.ts';
import type { Token } from '../../syntax/tokens.ts';

/** A preprocessor line, from its `#` to its last token that is not a comment. */
export interface Directive extends Range {
  /** `include`, `define`, `ifdef`... */
  name: string;
  /** The tokens after the name, without comments. */
  operands: Token[];
}

/** A file is directives, and the runs of code between them. */
export type Section = Directive | Token[];

export function sectionsOf(tokens: readonly Token[]): Section[] {
  const sections: Section[] = [];
  for (const token of tokens) {
    if (token.kind === 'comment') continue;
    const current = sections[sections.length - 1] as Section | undefined;
    if (token.kind === 'directive') {
      sections.push({ name: '', operands: [], start: token.start, end: token.end });
    } else if (Array.isArray(current)) {
      current.push(token);
    } else if (current && token.inDirective) {
      if (current.name) current.operands.push(token);
      else current.name = token.text;
      current.end = token.end;
    } else {
      sections.push([token]);
    }
  }
  return sections;
}

export function isDirective(section: Section | undefined): section is Directive {
  return section !== undefined && !Array.isArray(section);
}

export function opensConditional({ name }: Directive): boolean {
  return name === 'if' || name === 'ifdef' || name === 'ifndef';
}

export function continuesConditional({ name }: Directive): boolean {
  return name === 'else' || name.startsWith('elif');
}

export function isConditional(directive: Directive): boolean {
  return opensConditional(directive) || continuesConditional(directive) || directive.name === 'endif';
}

/** What an `#include` names, unless a macro stands for it. */
export function includedHeader({ operands: [operand] }: Directive): { name: string; isQuoted: boolean } | undefined {
  if (operand?.kind !== 'header' && operand?.kind !== 'string') return undefined;
  return { name: trimBlanks(operand.text.slice(1, -1)), isQuoted: operand.kind === 'string' };
}
