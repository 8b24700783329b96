import { need } from '../refusal.ts';
import type { Range } from './ranges.ts';
import type { Tree } from './tree.ts';
import { NAME_TYPES } from './vocabulary.ts';

const NO_CHILDREN: Node[] = [];

/** A node of the macro-expanded program. Its range is in the user's text; comments and most directives have no node. */
export class Node implements Range {
  start = 0;
  end = 0;
  /** Indexes into `tree.lexemes`, inclusive. They order nodes even inside one macro invocation. */
  first = 0;
  last = -1;
  /** The range holds this node and nothing else. Otherwise it is widened to the invocations that the node is part of. */
  isWritten = true;
  /** It is, or holds, something that did not parse or that the parser misread. */
  hasError = false;
  /** A leaf's text after expansion. */
  token = '';
  /** Keywords and punctuation too, whose `type` is their text. */
  children = NO_CHILDREN;
  /** Its place among its parent's children. */
  index = 0;
  readonly tree: Tree;
  type: string;
  readonly isNamed: boolean;
  readonly field: string | undefined;
  readonly parent: Node | undefined;

  constructor(tree: Tree, type: string, isNamed: boolean, field: string | undefined, parent: Node | undefined) {
    this.tree = tree;
    this.type = type;
    this.isNamed = isNamed;
    this.field = field;
    this.parent = parent;
  }

  /** The range to edit. Refuses if the node is only part of a macro's expansion. */
  get range(): Range {
    need(this.isWritten, 'part of it comes from a macro');
    return this;
  }

  /** As the user wrote it, with macros and comments. Refuses like `range`. */
  get text(): string {
    return this.tree.text.slice(this.range.start, this.end);
  }

  /** Its tokens after expansion, one space apart: equal spellings are the same code. */
  get spelling(): string {
    return this.token || this.children.map((child) => child.spelling).join(' ');
  }

  get isName(): boolean {
    return NAME_TYPES.has(this.type);
  }

  /** No macro had a hand in its first token, so the user chose that keyword or name at this place. */
  get startsOutsideMacros(): boolean {
    return !this.tree.lexemes[this.first]?.invocation;
  }

  get namedChildren(): Node[] {
    return this.children.filter((child) => child.isNamed);
  }

  get previous(): Node | undefined {
    return this.parent?.children[this.index - 1];
  }

  get next(): Node | undefined {
    return this.parent?.children[this.index + 1];
  }

  /** The operator of a unary, binary, update, assignment, pointer or field expression. */
  get operator(): string {
    return this.children.find((child) => !child.isNamed)?.type ?? '';
  }

  child(field: string): Node | undefined {
    return this.children.find((child) => child.field === field);
  }

  /** For a part that the grammar requires: without it the code is broken, and this refuses. */
  part(field: string): Node {
    const found = this.child(field);
    need(found, 'there is a parse error nearby');
    return found;
  }

  childrenIn(field: string): Node[] {
    return this.children.filter((child) => child.field === field && child.isNamed);
  }

  childOfType(...types: string[]): Node | undefined {
    return this.children.find((child) => types.includes(child.type));
  }

  /** The nearest ancestor of one of these types. */
  enclosing(...types: string[]): Node | undefined {
    let ancestor = this.parent;
    while (ancestor && !types.includes(ancestor.type)) ancestor = ancestor.parent;
    return ancestor;
  }

  /** True of itself, too. */
  holds(other: Node): boolean {
    let ancestor: Node | undefined = other;
    while (ancestor && ancestor !== this && ancestor.first >= this.first) ancestor = ancestor.parent;
    return ancestor === this;
  }

  /** Itself and its descendants of these types, in order. */
  find(...types: string[]): Node[] {
    return this.tree.ofTypeWithin(this, types);
  }
}
