import type { Language } from '../languages.ts';
import { addonEngine, webAssemblyEngine, type Engine, type SyntaxTree } from './engines.ts';
import { listingAt, type Listing, type Recall } from './listing.ts';

export type Parser = (text: string, language: Language) => Listing;

export function listingOf(tree: SyntaxTree, language: Language, recall?: Recall): Listing {
  const cursor = tree.walk();
  try {
    return listingAt(cursor, language, recall);
  } finally {
    cursor.delete?.();
  }
}

export function parserOn(engine: Engine): Parser {
  return (text, language) => {
    const tree = engine(text, language);
    try {
      return listingOf(tree, language);
    } finally {
      tree.delete?.();
    }
  };
}

let prepared: Engine | undefined;
let preparing: Promise<void> | undefined;

async function chooseEngine(): Promise<void> {
  try {
    prepared = addonEngine();
  } catch {
    prepared = await webAssemblyEngine();
  }
}

/** Call before analysing anything. The addon starts faster, but not every platform has a working one. */
export function prepareParser(): Promise<void> {
  return (preparing ??= chooseEngine());
}

export function currentEngine(): Engine {
  if (!prepared) throw new Error('prepareParser() has not finished');
  return prepared;
}

export function currentParser(): Parser {
  return parserOn(currentEngine());
}

/** The addon frees its trees only between turns of the event loop, so a long run of parses must let it turn. */
export function releaseTrees(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
