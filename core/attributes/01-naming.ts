import { LANGUAGES } from '../languages.ts';
import { rename } from '../semantics/rename.ts';
import type { Attribute } from './attribute.ts';
import { chosenNames, placeOf } from './names/chosen-names.ts';

/** One lower-case word fits every convention, and capitals mark a constant, so neither shows one. */
function conventionOf(name: string): string | undefined {
  if (!/\p{Ll}/u.test(name)) return undefined;
  if (name.startsWith('_')) return 'leading-underscore';
  if (/[^_]_+\p{L}/u.test(name)) return 'snake';
  if (/^\p{Lu}/u.test(name)) return 'pascal';
  return /\p{Lu}/u.test(name) ? 'camel' : undefined;
}

function wordsOf(name: string): string[] {
  const parts = name.split(/_+(?=\p{L})|(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u);
  return parts.filter(Boolean).map((word) => word.toLowerCase());
}

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

const camel = ([first, ...rest]: string[]): string => first + rest.map(capitalised).join('');

function respelled(name: string, to: string): string {
  const words = wordsOf(name.replace(/^_+/, ''));
  if (to === 'snake') return words.join('_');
  if (to === 'pascal') return words.map(capitalised).join('');
  if (to === 'camel') return camel(words);
  return `_${conventionOf(name) === 'snake' ? words.join('_') : camel(words)}`;
}

export const naming: Attribute = {
  id: 1,
  name: 'naming',
  languages: LANGUAGES,
  values: ['camel', 'pascal', 'snake', 'leading-underscore'],
  sites: (program) =>
    chosenNames(program).flatMap((symbol) => {
      const value = conventionOf(symbol.name);
      const role = symbol.kind === 'function' ? 'function' : symbol.kind === 'field' ? 'field' : 'variable';
      return value
        ? { ...placeOf(symbol), value, role, rewrite: (to) => rename(symbol, respelled(symbol.name, to)) }
        : [];
    }),
};
