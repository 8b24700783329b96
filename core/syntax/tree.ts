import type { Language } from '../languages.ts';
import { KEYWORDS } from './keywords.ts';
import { spell, writtenToken, type Lexeme } from './lexeme.ts';
import { END, FIELD, KIND, SIZE, START, STRIDE, type Kind, type Listing } from './listing.ts';
import { Node } from './node.ts';
import { currentParser, type Parser } from './parser.ts';
import { contains, type Range } from './ranges.ts';
import { NAME_TYPES } from './vocabulary.ts';

/** Deeper code counts as unparsed, so that nothing that recurses over a tree can run out of stack. */
const MAX_DEPTH = 600;

const TOO_DEEP: Kind = { type: 'ERROR', isNamed: true, isLeaf: true };

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export class Tree {
  readonly root: Node;
  /** The places that did not parse or were misread. */
  readonly errors: Node[] = [];
  /** Every identifier, by its text. */
  readonly names = new Map<string, Node[]>();
  private readonly byType = new Map<string, Node[]>();
  /** The user's text. */
  readonly text: string;
  readonly lexemes: readonly Lexeme[];
  readonly language: Language;
  /** The indexes of the `<`s that are known to compare. */
  private readonly comparisons: ReadonlySet<number> | undefined;

  constructor(
    text: string,
    lexemes: readonly Lexeme[],
    language: Language,
    parser: Parser = currentParser(),
    comparisons?: ReadonlySet<number>,
  ) {
    this.text = text;
    this.lexemes = lexemes;
    this.language = language;
    this.comparisons = comparisons;
    const spelled = spell(lexemes, comparisons);
    this.root = this.build(parser(spelled.text, language), spelled.text, spelled.offsets);
  }

  /** Named nodes of these types, in order, outer before inner. */
  ofType(...types: string[]): readonly Node[] {
    if (types.length === 1) return this.byType.get(types[0]) ?? [];
    return types.flatMap((type) => this.byType.get(type) ?? []).sort(inTreeOrder);
  }

  ofTypeWithin(within: Node, types: readonly string[]): Node[] {
    const found = types.flatMap((type) => nodesWithin(this.byType.get(type) ?? [], within));
    return types.length > 1 ? found.sort(inTreeOrder) : found;
  }

  /** The identifiers with this text, in the whole tree or inside one node. */
  named(name: string, within?: Node): readonly Node[] {
    const all = this.names.get(name) ?? [];
    return within ? nodesWithin(all, within) : all;
  }

  /** The innermost node that covers the range. */
  nodeAt(range: Range): Node {
    const isPoint = range.start === range.end;
    const covers = (node: Node): boolean =>
      isPoint ? node.start < range.start && range.end < node.end : contains(node, range);
    let node = this.root;
    for (let inner = node.children.find(covers); inner; inner = node.children.find(covers)) node = inner;
    return node;
  }

  markError(node: Node): void {
    this.errors.push(node);
    for (let holder: Node | undefined = node; holder && !holder.hasError; holder = holder.parent)
      holder.hasError = true;
  }

  private build({ nodes, kinds, fields }: Listing, spelled: string, offsets: Int32Array): Node {
    /** Where each node that is being filled ends in the listing. */
    const ends: number[] = [];
    let parent: Node | undefined;
    let lexeme = 0;
    for (let at = 0; ;) {
      const kind = ends.length < MAX_DEPTH ? (kinds.get(nodes[at + KIND]) as Kind) : TOO_DEEP;
      let node = new Node(this, kind.type, kind.isNamed, fields[nodes[at + FIELD]], parent);
      if (parent) node.index = parent.children.push(node) - 1;
      if (kind.isNamed) append(this.byType, kind.type, node);
      if (kind.type === 'ERROR') this.markError(node);
      if (!kind.isLeaf && nodes[at + SIZE] > STRIDE) {
        node.children = [];
        parent = node;
        ends.push(at + nodes[at + SIZE]);
        at += STRIDE;
        continue;
      }
      const [start, end] = [nodes[at + START], nodes[at + END]];
      while (lexeme + 1 < offsets.length && offsets[lexeme + 1] <= start) lexeme++;
      node.first = lexeme;
      while (lexeme + 1 < offsets.length && offsets[lexeme + 1] < end) lexeme++;
      node.last = lexeme;
      node.token = kind.isNamed || start === end ? spelled.slice(start, end) : kind.type;
      if (kind.type === '<=' && this.comparisons?.has(lexeme)) node.type = node.token = '<';
      this.finishLeaf(node, start - offsets[node.first], end - offsets[node.last]);
      for (at += nodes[at + SIZE]; parent && at === ends[ends.length - 1]; parent = node.parent) {
        ends.pop();
        this.finishBranch((node = parent));
      }
      if (!parent) return node;
    }
  }

  /** `from` and `to` are offsets into the first and last lexeme: the grammar splits `>>` between two templates. */
  private finishLeaf(leaf: Node, from: number, to: number): void {
    if (this.lexemes.length === 0) return;
    const [first, last] = [this.lexemes[leaf.first], this.lexemes[leaf.last]];
    if (first.invocation || last.invocation || first.inDirective) {
      this.locate(leaf);
    } else {
      leaf.start = Math.min(first.start + from, first.end);
      leaf.end = Math.min(last.start + to, last.end);
    }
    const isName = NAME_TYPES.has(leaf.type);
    if (isName && !first.inDirective) append(this.names, leaf.token, leaf);
    // An empty leaf is one that the parser had to make up. A keyword where no keyword fits is taken for a name.
    const isMisplacedKeyword = isName && STATEMENT_KEYWORDS.has(leaf.token) && KEYWORDS[this.language].has(leaf.token);
    if ((leaf.token === '' && leaf.parent) || isMisplacedKeyword) this.markError(leaf);
  }

  private finishBranch(node: Node): void {
    const [head, tail] = [node.children[0], node.children[node.children.length - 1]];
    node.first = head.first;
    node.last = tail.last;
    node.start = head.start;
    node.end = tail.end;
    if (this.lexemes[node.first].invocation || this.lexemes[node.last].invocation) this.locate(node);
  }

  private locate(node: Node): void {
    const { lexemes } = this;
    const [first, last] = [lexemes[node.first], lexemes[node.last]];
    const isInOneArgument = first.invocation === last.invocation && this.isUnbrokenArgument(node);
    node.start = ((isInOneArgument && first.argument) || (first.invocation ?? first)).start;
    node.end = ((isInOneArgument && last.argument) || (last.invocation ?? last)).end;
    node.isWritten =
      isInOneArgument ||
      ((!first.invocation || lexemes[node.first - 1]?.invocation !== first.invocation) &&
        (!last.invocation || lexemes[node.last + 1]?.invocation !== last.invocation));
  }

  /** Whether its lexemes are neighbours in the user's text, too. */
  private isUnbrokenArgument(node: Node): boolean {
    let previous: Range | undefined;
    for (let index = node.first; index <= node.last; index++) {
      const token = writtenToken(this.lexemes[index]);
      if (!token || (previous && (token.start < previous.end || this.text.slice(previous.end, token.start).trim()))) {
        return false;
      }
      previous = token;
    }
    return true;
  }
}

const STATEMENT_KEYWORDS = new Set(
  'if else for while do switch case return break continue goto try catch finally typedef using template'.split(' '),
);

export function inTreeOrder(a: Node, b: Node): number {
  return a.first - b.first || b.last - a.last;
}

function nodesWithin(ordered: readonly Node[], within: Node): Node[] {
  let low = 0;
  for (let high = ordered.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ordered[middle].first >= within.first) high = middle;
    else low = middle + 1;
  }
  const found: Node[] = [];
  for (let index = low; index < ordered.length && ordered[index].first <= within.last; index++) {
    const node = ordered[index];
    const isInner = node.last <= within.last && (node.first > within.first || node.last < within.last);
    if (isInner || within.holds(node)) found.push(node);
  }
  return found;
}
