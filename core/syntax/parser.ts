/* eslint-disable @typescript-eslint/no-require-imports -- addons load on demand, and may fail to load at all */
import type NativeParser from 'tree-sitter';
import type * as Web from 'web-tree-sitter';
import { LANGUAGES, type Language } from '../languages';
import { listingAt, type Cursor, type Listing } from './listing';

export type Parser = (text: string, language: Language) => Listing;

/** `edited` is the tree of an earlier text, once it has been told of the edit. */
type Addon = (text: string, language: Language, edited?: NativeParser.Tree) => NativeParser.Tree;

let addon: Addon | undefined;

function loadAddon(): Addon {
  const TreeSitter = require('tree-sitter') as typeof NativeParser;
  const grammars: Record<Language, unknown> = {
    c: require('tree-sitter-c'),
    cpp: require('tree-sitter-cpp'),
    java: require('tree-sitter-java'),
  };
  const parsers: Partial<Record<Language, NativeParser>> = {};
  return (text, language, edited) => {
    if (!parsers[language]) (parsers[language] = new TreeSitter()).setLanguage(grammars[language]);
    return parsers[language].parse(text, edited, { bufferSize: text.length + 1 });
  };
}

export function nativeParser(): Parser {
  const parse = (addon ??= loadAddon());
  return (text, language) => listingAt(parse(text, language).walk() as unknown as Cursor, language);
}

export async function webAssemblyParser(): Promise<Parser> {
  const web = require('web-tree-sitter') as typeof Web;
  await web.Parser.init();
  const parsers = {} as Record<Language, Web.Parser>;
  for (const language of LANGUAGES) {
    const grammar = await web.Language.load(require.resolve(`tree-sitter-${language}/tree-sitter-${language}.wasm`));
    parsers[language] = new web.Parser().setLanguage(grammar);
  }
  return (text, language) => {
    const tree = parsers[language].parse(text) as Web.Tree;
    const cursor = tree.walk();
    try {
      return listingAt(cursor, language);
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

/** Nothing, where the addon does not load. */
export function currentAddon(): Addon | undefined {
  currentParser();
  return addon;
}

/** The addon frees its trees only between turns of the event loop, so a long run of parses must let it turn. */
export function releaseTrees(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
