import type { Language } from '../languages.ts';
import { KEYWORDS, words } from './keywords.ts';
import { spell, writtenToken, type Lexeme, type Spelling, type StandIn, type StandIns } from './lexeme.ts';
import { END, FIELD, KIND, SIZE, START, STRIDE, type Kind, type Listing } from './listing.ts';
import { Node } from './node.ts';
import { currentParser, type Parser } from './parser.ts';
import { contains, type Range } from './ranges.ts';
import { isBlank } from './lines.ts';
import { NAME_TYPES } from './vocabulary.ts';

/** Deeper code counts as unparsed, so that nothing that recurses over a tree can run out of stack. */
const MAX_DEPTH = 600;

const MACROS_BEFORE_C23 = words('alignas alignof bool false static_assert thread_local true');

const TOO_DEEP: Kind = { type: 'ERROR', isNamed: true, isLeaf: true };

/** Their children are whole declarations. */
const DECLARATION_LISTS =
  /^(translation_unit|(field_)?declaration_list|parameter_list|preproc_\w+|template_declaration|linkage_specification)$/;

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export class Tree {
  readonly root: Node;
  /** The places that did not parse or were misread. */
  readonly errors: Node[] = [];
  /** The places that the parser was not shown, in order. The tree around them is right. */
  readonly unread = new Map<Node, StandIn>();
  /** Every identifier, by its text. */
  readonly names = new Map<string, Node[]>();
  private readonly byType = new Map<string, Node[]>();
  /** The user's text. */
  readonly text: string;
  readonly lexemes: readonly Lexeme[];
  readonly language: Language;

  constructor(
    text: string,
    lexemes: readonly Lexeme[],
    language: Language,
    parser: Parser = currentParser(),
    standIns?: StandIns,
  ) {
    this.text = text;
    this.lexemes = lexemes;
    this.language = language;
    const spelling = spell(lexemes, standIns);
    this.root = this.build(parser(spelling.text, language), spelling);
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
    markHolders(node);
  }

  private add(type: string, isNamed: boolean, field: string | undefined, parent: Node | undefined): Node {
    const node = new Node(this, type, isNamed, field, parent);
    if (parent) node.index = parent.children.push(node) - 1;
    if (isNamed) append(this.byType, type, node);
    return node;
  }

  private build({ nodes, kinds, fields }: Listing, { text, offsets, shown }: Spelling): Node {
    /** Where each node that is being filled ends in the listing. */
    const ends: number[] = [];
    const pending = shown.toReversed();
    /** The end of the last stand-in that has its node. */
    let replacedUpTo = -1;
    let parent: Node | undefined;
    let lexeme = 0;
    const addHiddenBefore = (offset: number, holder: Node, onlyIfAlone: boolean): void => {
      for (let next = pending.at(-1); next && next.end <= offset; next = pending.at(-1)) {
        if (onlyIfAlone && !next.standIn.standsAlone) return;
        const node = this.addStandIn(next.standIn, undefined, holder);
        // The parser made no node of this text alone, so it did not read it as was meant.
        if (next.standIn.text) this.markError(node);
        pending.pop();
      }
    };
    for (let at = 0; ;) {
      const kind = ends.length < MAX_DEPTH ? (kinds.get(nodes[at + KIND]) as Kind) : TOO_DEEP;
      const [start, end, field] = [nodes[at + START], nodes[at + END], fields[nodes[at + FIELD]]];
      const isBranch = !kind.isLeaf && nodes[at + SIZE] > STRIDE;
      if (parent && pending.length > 0) addHiddenBefore(start, parent, isBranch && DECLARATION_LISTS.test(parent.type));
      const next = pending.at(-1);
      let node = parent;
      if (parent && next && next.start <= start && end <= next.end && start < end) {
        this.addStandIn(next.standIn, field, parent);
        replacedUpTo = next.end;
        pending.pop();
      } else if (end > replacedUpTo || start === end) {
        const isHeaded = kind.type === 'while_statement' && next?.start === start && next.standIn.isHead;
        node = this.add(isHeaded ? 'for_each_statement' : kind.type, kind.isNamed, field, parent);
        if (kind.type === 'ERROR') this.markError(node);
        if (isBranch) {
          node.children = [];
          if (parent && pending.length > 0) addHiddenBefore(start, node, false);
          parent = node;
          ends.push(at + nodes[at + SIZE]);
          at += STRIDE;
          continue;
        }
        while (lexeme + 1 < offsets.length && offsets[lexeme + 1] <= start) lexeme++;
        node.first = lexeme;
        while (lexeme + 1 < offsets.length && offsets[lexeme + 1] < end) lexeme++;
        node.last = lexeme;
        node.token = kind.isNamed || start === end ? text.slice(start, end) : kind.type;
        this.finishLeaf(node, start - offsets[node.first], end - offsets[node.last]);
      }
      for (at += nodes[at + SIZE]; parent && at === ends[ends.length - 1]; parent = parent.parent) {
        ends.pop();
        this.finishBranch((node = parent));
      }
      if (parent) continue;
      const root = node as Node;
      if (pending.length === 0) return root;
      root.children = [...root.children];
      addHiddenBefore(Infinity, root, false);
      this.finishBranch(root);
      return root;
    }
  }

  private addStandIn(standIn: StandIn, field: string | undefined, parent: Node): Node {
    const { first, last, type = 'ERROR', text } = standIn;
    const isNamed = text !== '' && type !== this.lexemes[first].text;
    const node = this.add(type, isNamed, field, parent);
    if (standIn.type && first === last) return this.fillLeaf(node, first);
    node.children = [];
    for (let index = first; index <= last; index++) {
      const { kind, text: word } = this.lexemes[index];
      const isName =
        !standIn.type && kind === 'word' && (!KEYWORDS[this.language].has(word) || this.mayNeedHeader(word));
      this.fillLeaf(this.add(isName ? 'identifier' : word, isName, undefined, node), index);
    }
    this.finishBranch(node);
    if (standIn.type) return node;
    this.unread.set(node, standIn);
    markHolders(node);
    return node;
  }

  /** Such a keyword counts as a name in unread code, so that its header is seen to be in use. */
  private mayNeedHeader(keyword: string): boolean {
    return this.language === 'c' ? MACROS_BEFORE_C23.has(keyword) : keyword === 'typeid';
  }

  private fillLeaf(leaf: Node, lexeme: number): Node {
    leaf.first = leaf.last = lexeme;
    leaf.token = this.lexemes[lexeme].text;
    this.finishLeaf(leaf, 0, leaf.token.length);
    return leaf;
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
      if (
        !token ||
        (previous && (token.start < previous.end || !isBlank(this.text.slice(previous.end, token.start))))
      ) {
        return false;
      }
      previous = token;
    }
    return true;
  }
}

function markHolders(node: Node): void {
  for (let holder: Node | undefined = node; holder && !holder.hasError; holder = holder.parent) holder.hasError = true;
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
