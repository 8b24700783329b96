import { LRUCache } from 'lru-cache';
import type { Language } from '../languages.ts';
import { memo } from '../memo.ts';
import type { Source } from '../source.ts';
import { containErrors } from '../syntax/containment.ts';
import { standInsForExtensions } from '../syntax/extensions.ts';
import { spell, type StandIns } from '../syntax/lexeme.ts';
import { withoutLoneReturns } from '../syntax/lines.ts';
import type { Node } from '../syntax/node.ts';
import { Outline } from '../syntax/outline.ts';
import { currentParser, type Parser } from '../syntax/parser.ts';
import { tokenize, type Token } from '../syntax/tokens.ts';
import { Tree } from '../syntax/tree.ts';
import { Preprocessor } from './macros/preprocessor.ts';
import { comparisonsReadAsTemplates, declarationsReadAsCasts, misreadingsIn } from './misreadings.ts';
import { Scopes } from './scopes.ts';

const ownerOf = memo<Tree, { program?: Program }>(() => ({}));
const headerPrograms = new LRUCache<string, Program>({ max: 8 });

/** One version of one file, and what is known about it. It never changes: a rewrite makes another. */
export class Program {
  /** For analysis: every line ends with `\n`. The user's own text, with the same offsets, is `source.text`. */
  readonly text: string;
  readonly language: Language;
  /** The user's own tokens, with comments and directives. */
  readonly tokens: readonly Token[];
  readonly preprocessed: Preprocessor;
  readonly tree: Tree;
  /** The declarations of the project's headers. */
  readonly headers: Program | undefined;
  readonly scopes: Scopes;
  readonly source: Source;

  constructor(
    source: Source,
    /** A text is parsed again if the first took comparisons for templates, or met a statement that it cannot read. */
    [first = currentParser(), second = first, third = second]: readonly Parser[] = [],
  ) {
    this.source = source;
    this.text = withoutLoneReturns(source.text);
    this.language = source.language;
    this.tokens = tokenize(this.text, source.language);
    this.preprocessed = new Preprocessor(source, this.tokens);
    const { headerLexemes } = this.preprocessed;
    this.headers = headerLexemes.length > 0 ? analyseHeaders(spell(headerLexemes).text, source.language) : undefined;
    const outline = new Outline(this.preprocessed.lexemes, source.language);
    const standIns = standInsForExtensions(outline);
    [this.tree, this.scopes] = this.read(first, standIns);
    const comparisons = comparisonsReadAsTemplates(this);
    for (const standIn of comparisons) standIns.set(standIn.first, standIn);
    if (comparisons.length > 0) [this.tree, this.scopes] = this.read(second, standIns);
    let misread = misreadingsIn(this);
    // An error can hide a misreading, which then shows in the next round.
    for (let round = 0; round < 2 && containErrors(outline, standIns, this.tree.errors, misread); round++) {
      [this.tree, this.scopes] = this.read(third, standIns);
      misread = misreadingsIn(this);
    }
    // These stay in the tree, since expanding a macro can mend them by dropping the parentheses.
    for (const node of [...misread, ...declarationsReadAsCasts(this.tree)]) this.tree.markError(node);
  }

  private read(parser: Parser, standIns: StandIns): [Tree, Scopes] {
    const tree = new Tree(this.text, this.preprocessed.lexemes, this.language, parser, standIns);
    ownerOf(tree).program = this;
    return [tree, new Scopes(tree, this.headers?.scopes)];
  }

  /** The same file with another text. */
  withText(text: string): Program {
    return new Program({ ...this.source, text });
  }
}

function analyseHeaders(text: string, language: Language): Program {
  const key = `${language} ${text}`;
  const program = headerPrograms.get(key) ?? new Program({ text, language });
  headerPrograms.set(key, program);
  return program;
}

export function analyse(source: Source): Program {
  return new Program(source);
}

export function programOf(node: Node): Program {
  return ownerOf(node.tree).program as Program;
}
