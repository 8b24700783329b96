import { LRUCache } from 'lru-cache';
import type { Language } from '../languages.ts';
import { memo } from '../memo.ts';
import type { Source } from '../source.ts';
import { spell } from '../syntax/lexeme.ts';
import type { Node } from '../syntax/node.ts';
import { currentParser, type Parser } from '../syntax/parser.ts';
import { tokenize, type Token } from '../syntax/tokens.ts';
import { Tree } from '../syntax/tree.ts';
import { Preprocessor } from './macros/preprocessor.ts';
import { comparisonsReadAsTemplates, markMisreadings } from './misreadings.ts';
import { Scopes } from './scopes.ts';

const ownerOf = memo<Tree, { program?: Program }>(() => ({}));
const headerPrograms = new LRUCache<string, Program>({ max: 8 });

/** One version of one file, and what is known about it. It never changes: a rewrite makes another. */
export class Program {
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
    /** A text is parsed a second time if the first took comparisons for templates. */
    [first, second]: readonly Parser[] = [currentParser(), currentParser()],
  ) {
    this.source = source;
    this.text = source.text;
    this.language = source.language;
    this.tokens = tokenize(source.text, source.language);
    this.preprocessed = new Preprocessor(source, this.tokens);
    const { headerLexemes } = this.preprocessed;
    this.headers = headerLexemes.length > 0 ? analyseHeaders(spell(headerLexemes).text, source.language) : undefined;
    [this.tree, this.scopes] = this.read(first);
    const comparisons = comparisonsReadAsTemplates(this);
    if (comparisons.size > 0) [this.tree, this.scopes] = this.read(second, comparisons);
    markMisreadings(this);
  }

  private read(parser: Parser, comparisons?: ReadonlySet<number>): [Tree, Scopes] {
    const tree = new Tree(this.text, this.preprocessed.lexemes, this.language, parser, comparisons);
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
