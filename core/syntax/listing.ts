/** A parser's tree as one list of its nodes, outer before inner. Each question to a cursor crosses into the addon, so few are asked. */
import type { Language } from '../languages.ts';
import { FIELD_NAMES, LEAF_TYPES, TYPE_NAMES } from './vocabulary.ts';

/** What the two builds of tree-sitter have in common. */
export interface Cursor {
  readonly nodeTypeId: number;
  readonly nodeType: string;
  readonly nodeIsNamed: boolean;
  readonly currentFieldId: number | undefined;
  readonly currentFieldName: string | null | undefined;
  readonly startIndex: number;
  readonly endIndex: number;
  gotoFirstChild(): boolean;
  gotoNextSibling(): boolean;
  gotoParent(): boolean;
}

export interface Kind {
  type: string;
  isNamed: boolean;
  isLeaf: boolean;
}

/** Where a node's numbers stand among its `STRIDE`. Its `SIZE` is the room that it takes with all its descendants. */
export const [KIND, FIELD, START, END, SIZE, STRIDE] = [0, 1, 2, 3, 4, 5];

export interface Listing {
  nodes: Int32Array;
  /** By a node's `KIND`. */
  kinds: Map<number, Kind>;
  /** By its `FIELD`. */
  fields: string[];
}

/** The numbers of the subtree at the cursor, if they are known already. */
export type Recall = (cursor: Cursor, kind: number) => Int32Array | undefined;

const legends: Partial<Record<Language, Omit<Listing, 'nodes'>>> = {};

function kindAt(cursor: Cursor, language: Language): Kind {
  const isNamed = cursor.nodeIsNamed;
  const type = (isNamed && TYPE_NAMES[language][cursor.nodeType]) || cursor.nodeType;
  return { type, isNamed, isLeaf: !isNamed || LEAF_TYPES.has(type) };
}

function fieldAt(cursor: Cursor): string {
  const name = cursor.currentFieldName as string;
  return FIELD_NAMES.get(name) ?? name;
}

let scratch = new Int32Array(2 ** 16);

function makeRoom(length: number): void {
  if (length <= scratch.length) return;
  const filled = scratch;
  (scratch = new Int32Array(2 * length)).set(filled);
}

export function listingAt(cursor: Cursor, language: Language, recall?: Recall): Listing {
  const { kinds, fields } = (legends[language] ??= { kinds: new Map(), fields: [] });
  const open: number[] = [];
  for (let length = 0; ;) {
    const at = length;
    const id = cursor.nodeTypeId;
    const field = cursor.currentFieldId ?? 0;
    const kind = kinds.get(id) ?? (kinds.set(id, kindAt(cursor, language)).get(id) as Kind);
    if (field > 0) fields[field] ??= fieldAt(cursor);
    const known = kind.isLeaf ? undefined : recall?.(cursor, id);
    makeRoom((length += known?.length ?? STRIDE));
    if (known) scratch.set(known, at);
    scratch[at + KIND] = id;
    scratch[at + FIELD] = field;
    if (!known) {
      if (!kind.isLeaf && cursor.gotoFirstChild()) {
        open.push(at);
        continue;
      }
      scratch[at + START] = cursor.startIndex;
      scratch[at + END] = cursor.endIndex;
      scratch[at + SIZE] = STRIDE;
    }
    for (let last = at; !cursor.gotoNextSibling(); cursor.gotoParent()) {
      const parent = open.pop();
      if (parent === undefined) return { nodes: scratch.slice(0, length), kinds, fields };
      scratch[parent + START] = scratch[parent + STRIDE + START];
      scratch[parent + END] = scratch[last + END];
      scratch[parent + SIZE] = length - parent;
      last = parent;
    }
  }
}
