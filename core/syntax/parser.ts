/* eslint-disable @typescript-eslint/no-require-imports -- addons load on demand, and may fail to load at all */
import type NativeParser from 'tree-sitter';
import type * as Web from 'web-tree-sitter';
import { LANGUAGES, type Language } from '../languages';

/** What the two builds of tree-sitter have in common. */
export interface Cursor {
  readonly nodeTypeId: number;
  readonly nodeType: string;
  readonly nodeIsNamed: boolean;
  readonly currentFieldName: string | null | undefined;
  readonly startIndex: number;
  readonly endIndex: number;
  gotoFirstChild(): boolean;
  gotoNextSibling(): boolean;
  gotoParent(): boolean;
}

/** Parses, lends `read` a cursor at the root, and lets the tree go. */
export type Parser = <T>(text: string, language: Language, read: (cursor: Cursor) => T) => T;

export function nativeParser(): Parser {
  const TreeSitter = require('tree-sitter') as typeof NativeParser;
  const grammars: Record<Language, unknown> = {
    c: require('tree-sitter-c'),
    cpp: require('tree-sitter-cpp'),
    java: require('tree-sitter-java'),
  };
  const parsers: Partial<Record<Language, NativeParser>> = {};
  return (text, language, read) => {
    if (!parsers[language]) (parsers[language] = new TreeSitter()).setLanguage(grammars[language]);
    const tree = parsers[language].parse(text, undefined, { bufferSize: text.length + 1 });
    return read(tree.walk() as unknown as Cursor);
  };
}

export async function webAssemblyParser(): Promise<Parser> {
  const web = require('web-tree-sitter') as typeof Web;
  await web.Parser.init();
  const parsers = {} as Record<Language, Web.Parser>;
  for (const language of LANGUAGES) {
    const grammar = await web.Language.load(require.resolve(`tree-sitter-${language}/tree-sitter-${language}.wasm`));
    parsers[language] = new web.Parser().setLanguage(grammar);
  }
  return (text, language, read) => {
    const tree = parsers[language].parse(text) as Web.Tree;
    const cursor = tree.walk();
    try {
      return read(cursor);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

let prepared: Parser | undefined;

/** Call once before analysing anything. The addons are faster, but not every platform has a working one. */
export async function prepareParser(): Promise<void> {
  try {
    prepared ??= nativeParser();
  } catch {
    prepared = await webAssemblyParser();
  }
}

export function currentParser(): Parser {
  return (prepared ??= nativeParser());
}

/** The addon frees its trees only between turns of the event loop, so a long run of parses must let it turn. */
export function releaseTrees(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
