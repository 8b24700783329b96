/** Comments that turn findings off: `ropgen-disable`, `-line` or `-next-line`, each with optional attribute names. */
import type { Attribute } from '../attributes/attribute.ts';
import { memo } from '../memo.ts';
import type { Program } from '../semantics/program.ts';
import { lineEnd, lineStart, nextLineStart } from '../syntax/lines.ts';
import type { Range } from '../syntax/ranges.ts';

export const SILENCER = 'ropgen-disable';
const DIRECTIVE = new RegExp(`^..\\s*${SILENCER}(-line|-next-line)?(?![\\w-])(.*?)(?: -- .*|\\*/)?$`, 's');

interface Silence extends Range {
  /** None means all. */
  names: string[];
}

const silencesOf = memo(({ text, tokens }: Program): Silence[] =>
  (text.includes(SILENCER) ? tokens : []).flatMap((token) => {
    const directive = token.kind === 'comment' && DIRECTIVE.exec(token.text);
    if (!directive) return [];
    const [, reach, listed] = directive;
    const start = reach === '-line' ? lineStart(text, token.start) : reach ? nextLineStart(text, token.end) : 0;
    return {
      start,
      end: reach ? lineEnd(text, start) : text.length,
      names: listed.toLowerCase().match(/[\w-]+/g) ?? [],
    };
  }),
);

export function isSilenced(program: Program, { id, name }: Attribute, offset: number): boolean {
  return silencesOf(program).some(
    ({ start, end, names }) =>
      start <= offset && offset <= end && (names.length === 0 || names.includes(name) || names.includes(`${id}`)),
  );
}
