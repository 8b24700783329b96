/** Changes which standard headers a C or C++ file includes. */

import { sort } from 'd3-array';
import { need, succeeds } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import { showsCpp11 } from '../../semantics/dialect.ts';
import { isHeader, isWholeProgram } from '../../semantics/linkage.ts';
import type { Program } from '../../semantics/program.ts';
import { isIsoHeader } from '../../semantics/standard-library.ts';
import { EVERYTHING_HEADER } from '../../semantics/standard/headers.ts';
import { guaranteedBy } from '../../semantics/standard/homes.ts';
import {
  addIncludes,
  endOfDirective,
  includeText,
  needNoClash,
  needOrderIrrelevant,
  openingIncludes,
  standardIncludes,
  type StandardInclude,
} from '../../semantics/standard/inclusion.ts';
import { needOverloadsKept } from '../../semantics/standard/overloads.ts';
import type { Tally } from '../../style/style.ts';
import { replace, type Edit } from '../../syntax/edits.ts';
import { words } from '../../syntax/keywords.ts';
import { at, type Range } from '../../syntax/ranges.ts';
import { commentsIn, removeText } from '../../syntax/statements.ts';
import type { Liberty, Rewrite, Step } from '../attribute.ts';
import { isHabitIn } from '../definitions/definition-attribute.ts';
import { needsOf } from './needs.ts';

function needDroppable(program: Program, include: StandardInclude): void {
  const { name } = include;
  need(!isHeader(program), 'files that include this one may rely on it');
  need(
    program.preprocessed.includes.every(({ origin }) => origin === 'standard'),
    'another header may rely on it',
  );
  need(isIsoHeader(name) || name === EVERYTHING_HEADER, 'it is not a header of the language');
  need(!/iso646|tgmath|complex\.h|stdalign|noreturn|ccomplex/.test(name), 'it changes how the code is read');
  need(openingIncludes(program).includes(include), 'it is conditional, or comes after code');
  needOrderIrrelevant(program, name);
  needOverloadsKept(program, name, 'dropped');
  needsOf(program);
}

/** What must be included besides `headers`. Where two would do, it is the one that the target has. */
function missingFrom(headers: readonly string[], program: Program, liked: readonly string[]): string[] {
  const missing: string[] = [];
  // The larger headers come first, since they bring smaller ones with them.
  for (const choices of sort(
    needsOf(program),
    ([first]) => !/stream|queue|stack|map|set|algorithm/.test(first),
    ([first]) => first !== 'iostream',
  )) {
    if (choices.some(guaranteedBy([...headers, ...missing]))) continue;
    missing.push(choices.find((header) => liked.includes(header)) ?? choices[0]);
  }
  return missing;
}

const canAdd = (program: Program, header: string): boolean => succeeds(() => needNoClash(program, header));

/** C++11 added these, and an older compiler would not find them. */
const NEWER = /^(array|chrono|cstdint|random|tuple|unordered_(map|set))$/;
const EVERYWHERE =
  words(`assert.h ctype.h errno.h float.h limits.h math.h stdarg.h stddef.h stdio.h stdlib.h string.h time.h
  algorithm bitset complex deque fstream functional iomanip iostream iterator limits list map memory numeric queue set sstream
  stack stdexcept string utility vector`);

function isPortable(header: string, program: Program): boolean {
  if (program.language === 'c') return header.endsWith('.h') && EVERYWHERE.has(header);
  const twin = `${header.slice(1)}.h`;
  return (
    EVERYWHERE.has(header) ||
    (header.startsWith('c') && EVERYWHERE.has(twin)) ||
    (NEWER.test(header) && showsCpp11(program))
  );
}

const FREESTANDING = /^(c?(float|limits|std(align|arg|bool|def|int))(\.h)?|iso646\.h|new|type_traits)$/;

/** A library may also be built where there is no standard library, unless it needs that anyway. */
function mayGetUnusedHeaders(program: Program): boolean {
  if (isHeader(program)) return false;
  return isWholeProgram(program) || openingIncludes(program).some(({ name }) => !FREESTANDING.test(name));
}

function lineOfInclude(program: Program, { directive }: StandardInclude): Range {
  return { start: directive.start, end: endOfDirective(program, directive) };
}

/** Drops `unwanted` where nothing needs it, and adds `liked`, whose order the result follows. */
function rewriteIncludes(program: Program, unwanted: readonly StandardInclude[], liked: readonly string[]): Rewrite {
  const present = openingIncludes(program).map(({ name }) => name);
  const kept = openingIncludes(program)
    .filter((include) => !unwanted.includes(include))
    .map(({ name }) => name);
  const isNew = (header: string): boolean => standardIncludes(program).every(({ name }) => name !== header);
  const added = mayGetUnusedHeaders(program)
    ? liked.filter((header) => isNew(header) && isPortable(header, program) && canAdd(program, header))
    : [];
  const missing = unwanted.length > 0 ? missingFrom([...kept, ...added], program, liked) : [];
  for (const header of missing) if (!present.includes(header)) needNoClash(program, header);
  need(
    missing.every((header) => present.includes(header) || isIsoHeader(header)),
    'it needs a header of the system',
  );
  const dropped = unwanted.filter(({ name }) => !missing.includes(name));
  const fresh = [...added, ...missing.filter((header) => !present.includes(header)).sort()];
  if (kept.length + fresh.length + missing.length === 0) dropped.pop();
  const liberties: Liberty[] = ['directives', 'macro-names'];
  if (dropped.length === 0) return { edits: fresh.length > 0 ? [addIncludes(program, fresh)] : [], liberties };
  const [last, ...others] = dropped.toReversed().map((include) => lineOfInclude(program, include));
  const lines = fresh.map((header) => includeText(program, header)).join('\n');
  const replacement = (line: Range, text = ''): Edit => {
    const kept = [commentsIn(line, program.tree.root).join(' '), text].filter(Boolean).join('\n');
    return kept ? replace(line, kept) : removeText(program.text, line);
  };
  // A parse error anywhere may hide a name that needs the header.
  needClearView(program, program.tree.root);
  const isAtEnd = dropped.at(-1) === openingIncludes(program).at(-1);
  const ending = !lines || isAtEnd ? [replacement(last, lines)] : [replacement(last), addIncludes(program, fresh)];
  return { edits: [...others.map((line) => replacement(line)), ...ending], liberties };
}

export function removeInclude(program: Program, header: string): Rewrite {
  const unwanted = standardIncludes(program).filter(({ name }) => name === header);
  for (const include of unwanted) needDroppable(program, include);
  const rewrite = rewriteIncludes(program, unwanted, []);
  need(rewrite.edits.length > 0, 'the file needs it');
  return rewrite;
}

export function planIncludes(program: Program, target: readonly Tally[]): Step[] {
  const nameOf = ({ value }: Tally): string => value.slice(1, -1);
  const liked = target.filter(isHabitIn(target)).map(nameOf);
  const foreign = standardIncludes(program).filter(({ name }) => !target.some((tally) => nameOf(tally) === name));
  const [stuck, unwanted] = [false, true].map((isDroppable) =>
    foreign.filter((include) => succeeds(() => needDroppable(program, include)) === isDroppable),
  );
  const refusals = stuck.map((include): Step => {
    const { start, end } = include.directive;
    return { start, end, rewrite: () => removeInclude(program, include.name) };
  });
  const { start, end } = unwanted[0]?.directive ?? at(0);
  return [...refusals, { start, end, rewrite: () => rewriteIncludes(program, unwanted, liked) }];
}
