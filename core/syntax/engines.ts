/** The two builds of tree-sitter, behind one interface. Each loads a grammar when it is first needed. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Native from 'tree-sitter';
import type * as Web from 'web-tree-sitter';
import type { Language } from '../languages.ts';
import type { Cursor } from './listing.ts';

// Loaded on demand, since the addon may fail to load at all.
const load = createRequire(import.meta.url);

export type TextEdit = Native.Edit;
export type ChangedRange = Native.Range;

/** Only WebAssembly has `delete`: the addon frees its objects when they are collected. */
export interface SyntaxTree {
  walk(): Cursor & { delete?(): void };
  edit(edit: TextEdit): unknown;
  getChangedRanges(other: SyntaxTree): ChangedRange[];
  delete?(): void;
}

/** `edited` is the tree of an earlier text, once it has been told of the edit. */
export type Engine = (text: string, language: Language, edited?: SyntaxTree) => SyntaxTree;

export function addonEngine(): Engine {
  const Parser = load('tree-sitter') as typeof Native;
  const parsers: Partial<Record<Language, Native>> = {};
  const parserFor = (language: Language): Native => {
    const parser = new Parser();
    parser.setLanguage(load(`tree-sitter-${language}`));
    return parser;
  };
  // The grammars are addons of their own, and where one loads, all do.
  parsers.c = parserFor('c');
  return (text, language, edited) => {
    const parser = (parsers[language] ??= parserFor(language));
    return parser.parse(text, edited as Native.Tree | undefined, { bufferSize: text.length + 1 });
  };
}

export async function webAssemblyEngine(): Promise<Engine> {
  const web = load('web-tree-sitter') as typeof Web;
  await web.Parser.init();
  const parsers: Partial<Record<Language, Web.Parser>> = {};
  const parserFor = (language: Language): Web.Parser => {
    const bytes = readFileSync(load.resolve(`tree-sitter-${language}/tree-sitter-${language}.wasm`));
    return new web.Parser().setLanguage(web.Language.loadSync(new WebAssembly.Module(bytes)));
  };
  return (text, language, edited) => {
    const parser = (parsers[language] ??= parserFor(language));
    return parser.parse(text, edited as Web.Tree | undefined) as Web.Tree;
  };
}
