import type { Source } from '../../core/source.ts';
import { IDENTITY } from '../../core/style/identity.ts';
import { scan } from '../../core/syntax/tokens.ts';

/** What is left of a comment without the lines that state an identity: nothing, if they were all that it said. */
function maskedComment(comment: string): string {
  const isBlock = comment.startsWith('/*');
  const lines = (isBlock ? comment.slice(2, -2) : comment).split('\n');
  const kept = lines.filter((line) => !IDENTITY.test(line)).join('\n');
  return isBlock && /\p{L}/u.test(kept) ? `/*${kept}*/` : '';
}

/** Widens a cut to the blanks before it, and to its line break if it stands alone on its line. */
function cutAround(text: string, start: number, end: number): [number, number] {
  let [from, to] = [start, end];
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  while (text[to] === ' ' || text[to] === '\t') to++;
  if (text[to] !== '\n' && to < text.length) return [start, end];
  return [text[from - 1] === '\n' ? from - 1 : from, to];
}

/**
 * The text that a model sees: one kind of line end, and none of what states who wrote it, which is a claim and not
 * style. That is the comments that head the file, Java's `package`, and lines of other comments that give a name.
 */
export function withoutIdentity({ text: saved, language }: Source): string {
  const text = saved.replace(/\r\n?/g, '\n');
  let [masked, copied] = ['', 0];
  let place: 'heading' | 'package' | 'code' = 'heading';
  scan(text, language, (kind, start, end) => {
    if (place === 'package') {
      if (text[start] === ';') place = 'heading';
    } else if (place === 'heading') {
      if (kind === 'comment') return;
      place = language === 'java' && text.slice(start, end) === 'package' ? 'package' : 'code';
      copied = start;
    } else if (kind === 'comment' && IDENTITY.test(text.slice(start, end))) {
      const kept = maskedComment(text.slice(start, end));
      const [from, to] = kept ? [start, end] : cutAround(text, start, end);
      masked += text.slice(copied, Math.max(from, copied)) + (kept || (to === end && text[to] !== '\n' ? ' ' : ''));
      copied = to;
    }
  });
  return place === 'heading' ? '' : masked + text.slice(copied);
}
