/** C++ gives some of C's functions more overloads in `std` than in the global namespace. */
import { need } from '../../refusal.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf } from '../../syntax/shapes.ts';
import type { Program } from '../program.ts';
import { isStdName } from '../standard-library.ts';
import { typeOf } from '../type-of.ts';
import { isIntegral, isNumber, promoted } from '../types.ts';
import { homesOf } from './homes.ts';
import { callOf, isQualified, isQualifiedByStd, libraryWordsOf, seesStd } from './usage.ts';

export function isOverloadedForNumbers(name: string): boolean {
  return name === 'abs' || name === 'div' || (homesOf(name, 'c').includes('math.h') && isStdName(name));
}

/** `<locale>` and the streams add templates, after which `tolower` alone names no single function. */
export function isOverloadedForLocales(name: string): boolean {
  return /^(is|to)/.test(name) && homesOf(name, 'c').includes('ctype.h');
}

/** Whether this use means the same with C's one function as with all of C++'s. */
export function fitsCFunction(name: Node): boolean {
  const call = callOf(name);
  if (!call) return false;
  const types = argumentsOf(call).map(typeOf);
  if (name.token === 'abs' || name.token === 'div') return types.every((type) => isNumber(promoted(type), 'int'));
  return types.every((type) => isIntegral(type) || isNumber(type, 'double'));
}

/** `<math.h>` and `<stdlib.h>` copy the overloads into the global namespace; `<cmath>` and `<cstdlib>` do not. */
export function needOverloadsKept(program: Program, header: string, change: 'added' | 'dropped'): void {
  if (program.language !== 'cpp') return;
  const copiesOverloads = header === 'math.h' || header === 'stdlib.h';
  const mayAddLocales =
    change === 'added' && /stream|^ios|locale|iomanip|iterator|complex|regex|random|bits/.test(header);
  if (!copiesOverloads && !mayAddLocales) return;
  const hasLocales = program.preprocessed.includes.some(({ name }) => /stream$|^bits/.test(name));
  for (const [word, uses] of libraryWordsOf(program)) {
    const isInStd = (use: Node): boolean => isQualifiedByStd(use) || (!isQualified(use) && seesStd(use));
    const mayChange = copiesOverloads
      ? isOverloadedForNumbers(word) && (uses.length === 0 || uses.some((use) => !isInStd(use) && !fitsCFunction(use)))
      : !hasLocales && isOverloadedForLocales(word) && uses.some((use) => isInStd(use) && !callOf(use));
    need(!mayChange, `another overload of \`${word}\` might be chosen`);
  }
}
