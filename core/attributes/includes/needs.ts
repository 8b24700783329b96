/** Which headers a C or C++ file cannot do without. */

import { sort } from 'd3-array';
import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { meaningOf } from '../../semantics/names.ts';
import type { Program } from '../../semantics/program.ts';
import { isGnuName, isLibraryFeatureMacro } from '../../semantics/standard-library.ts';
import type { Space } from '../../semantics/standard/declarations.ts';
import { GCC_HELPERS, homesOf } from '../../semantics/standard/homes.ts';
import { brings, standardIncludes } from '../../semantics/standard/inclusion.ts';
import { isOverloadedForNumbers } from '../../semantics/standard/overloads.ts';
import { isQualifiedByStd, libraryWordsOf } from '../../semantics/standard/usage.ts';
import { isDeduced } from '../../semantics/type-of-declaration.ts';
import { KEYWORDS, words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';

/** Names whose overloads come from more headers than their home. */
const ALSO_FROM: Partial<Record<string, string>> = {
  abs: 'cmath cstdlib',
  move: 'algorithm',
  remove: 'algorithm',
};

/** The language itself names the library's types where a program has these tokens. */
const FOR_TOKENS = new Map([
  ['typeid', 'typeinfo'],
  ['<=>', 'compare'],
  ['co_await', 'coroutine'],
  ['co_yield', 'coroutine'],
  ['co_return', 'coroutine'],
]);

/** The reserved names that need no header. The tables do not say where the others, such as `_Exit`, are from. */
const BUILT_IN =
  /^(__(builtin|sync|atomic|gnu|u?int\d|float\d|has_|typeof|asm|attribute|restrict|inline)|__\w+__$|__cplusplus|_(Pragma|Bool|Generic|Atomic|Align|Static_assert|Complex$))/;

/** One of these headers must be included, and the first is the one to add. */
export type Need = readonly string[];

function needsFor(word: string, uses: readonly Node[], program: Program, present: readonly string[]): Need[] {
  const { language } = program;
  if (word === 'std' || word === 'main' || (language === 'cpp' && KEYWORDS.cpp.has(word))) return [];
  const spaces: Space[] = language === 'c' ? ['macro', 'global', 'isoC'] : ['macro', 'global', 'std'];
  const sources = present.filter((header) => brings([header], word, ...spaces));
  const more = language === 'cpp' && Object.hasOwn(ALSO_FROM, word) ? [...words(ALSO_FROM[word] ?? '')] : [];
  const homes = homesOf(word, language);
  if (language === 'cpp' && GCC_HELPERS.has(word)) return [homes];
  if (sources.length === 0 && more.length === 0) {
    need(!isLibraryFeatureMacro(word), `it is not known which header defines \`${word}\``);
    const isStranger = uses.some((use) => meaningOf(use) === 'outside') && !BUILT_IN.test(word);
    // The parser does not see the declaration in `typeof(v.begin()) it`.
    const isDeclared = uses.some(
      ({ tree, first }) => tree.lexemes[first - 1]?.text === ')' && tree.lexemes[first + 1]?.text === '=',
    );
    need(!isStranger || isDeclared || isGnuName(word), `it is not known which header declares \`${word}\``);
    return [];
  }
  // Where the tables do not say which header is sure to declare it, all that do so here are kept.
  if (homes.length === 0 && more.length === 0) return sources.map((header) => [header]);
  const isInStd =
    language === 'cpp' &&
    (uses.some(isQualifiedByStd) || (isOverloadedForNumbers(word) && brings(present, word, 'std')));
  const fitting = isInStd ? homes.filter((home) => brings([home], word, 'std')) : homes;
  const best = sort(
    fitting,
    (home) => !present.includes(home),
    (home) => !/std(def|lib)/.test(home),
  );
  return [...more.map((header) => [header]), ...(best.length > 0 ? [best] : [])];
}

/** Refuses if the file uses a name that could come from any of its headers. */
export const needsOf = memo((program: Program): Need[] => {
  const present = standardIncludes(program).map(({ name }) => name);
  const named = [...libraryWordsOf(program)].flatMap(([word, uses]) => needsFor(word, uses, program, present));
  if (program.language === 'c') return named;
  const { tree } = program;
  const listsValues = tree
    .ofType('initializer_list')
    .some(({ parent }) => parent?.type === 'for_each_statement' || isDeduced(parent?.parent ?? tree.root));
  return [
    ...named,
    ...program.preprocessed.lexemes.flatMap(({ text }) => FOR_TOKENS.get(text) ?? []).map((header) => [header]),
    ...(listsValues ? [['initializer_list', 'utility']] : []),
    ...(tree.ofType('new_expression').some((node) => node.child('placement')) ? [['new']] : []),
    ...(tree.ofType('user_defined_literal').length > 0 ? present.map((header) => [header]) : []),
  ];
});
