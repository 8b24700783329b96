import type { Language } from '../../core/languages.ts';
import type { Tally } from '../../core/style/style.ts';

/**
 * One rewrite of one attribute. Its texts may be indented with the code around them (see `dedent`), and `String.raw`
 * spares doubling backslashes. With a `main`, `before` and `after` are run and compared; without, they are compiled.
 */
export interface Example {
  title: string;
  language: Language;
  before: string;

  /** The target is one of these three. A closed value, for every site. */
  to?: string;
  /** Source text whose style is the target. */
  like?: string;
  target?: Tally[];

  /** Left out, the text must stay as it is. */
  after?: string;
  /** Part of a reason that must be given, or several. */
  refused?: string | string[];
  /** Part of a note that must be given. */
  note?: string;

  wholeProgram?: boolean;
  /** The result is compiled, but may behave differently. */
  unsafe?: boolean;
  stdin?: string;
  /** The project's own headers, by the name that `#include` gives. */
  headers?: Record<string, string>;
  /** The file's name, where it matters, as for a header. */
  path?: string;
  /** `before` is not meant to compile, so only the text is checked. */
  broken?: boolean;
}

/** The default export of examples/NN-name.ts. Run one file's examples with `-t 'attribute NN'`. */
export interface Examples {
  /** The attribute's entry in the manual, in Markdown: what is measured, what is rewritten, and when it is refused. */
  summary: string;
  /** How many examples, from the first, the manual shows. One, if left out. */
  shown?: number;
  examples: Example[];
}

/** A text that opens with a line break loses it, the spaces that all its lines start with, and those after the last. */
export function dedent(text: string): string {
  if (!text.startsWith('\n')) return text;
  const margin = Math.min(...[...text.matchAll(/^ *(?=.*\S)/gm)].map(([spaces]) => spaces.length), text.length);
  return text
    .slice(1)
    .replace(/(?<=\n) +$/, '')
    .replace(new RegExp(`^ {0,${margin}}`, 'gm'), '');
}
