import { LANGUAGES } from '../languages.ts';
import { attempt, need, Refusal, refuse } from '../refusal.ts';
import { isConditional, type Directive } from '../semantics/macros/directives.ts';
import type { Program } from '../semantics/program.ts';
import { endOfDirective } from '../semantics/standard/inclusion.ts';
import type { Declared } from '../syntax/declarations.ts';
import type { Edit } from '../syntax/edits.ts';
import { lineEnd } from '../syntax/lines.ts';
import { at, contains, firstEndingAfter, overlapping, type Range } from '../syntax/ranges.ts';
import type { Attribute, Liberty, Rewrite, Site } from './attribute.ts';
import { removeDefinition, withComments } from './definitions/preamble.ts';
import { unusedIn, type Leftover } from './leftovers/unused.ts';
import { declaratorText, withDeclarators } from './variables/declarators.ts';

const LIBERTIES: Liberty[] = ['comments', 'directives', 'macro-arguments'];
const QUOTED_LENGTH = 60;

function removal(program: Program, leftover: Leftover, going: readonly Leftover[]): Edit {
  const declaration = leftover.declared?.declaration;
  if (!declaration || contains(leftover, declaration)) {
    const directives = declaration ? overlapping(program.preprocessed.directives, leftover) : [];
    need(directives.every(isConditional), 'a preprocessor directive is in the way');
    return removeDefinition(program.text, withComments(program, leftover));
  }
  const goes = ({ name }: Declared): boolean => going.some(({ declared }) => declared?.name === name);
  return withDeclarators(declaration, (declared) => (goes(declared) ? undefined : declaratorText(declared)));
}

/** The leftovers that name it go with it, and so do the others that its declaration holds. */
function remove(program: Program, leftover: Leftover): Rewrite {
  const { removable } = unusedIn(program);
  const going = new Set([leftover]);
  for (const one of going)
    for (const range of [...one.mentions, one.declared?.declaration ?? one])
      for (const other of overlapping(removable, range)) going.add(other);
  const edits = [...going].map((one) => removal(program, one, [...going]));
  // The others have sites, and so notes, of their own.
  return {
    edits,
    liberties: LIBERTIES,
    isIndependent: true,
    note: `Removed ${leftover.description}, which nothing uses.`,
  };
}

/** Each `#if 0 ... #endif` without another arm. */
function disabledBlocks({ preprocessed: { deadArms, directives } }: Program): Range[] {
  return deadArms.flatMap(({ start, end }) => {
    const [opening, closing] = [start, end].map(
      (offset) => directives[firstEndingAfter(directives, offset)] as Directive | undefined,
    );
    const isPlain = opening?.name === 'if' && opening.operands[0].text === '0' && closing?.name === 'endif';
    return isPlain ? { start, end: closing.end } : [];
  });
}

/** Earlier rewrites may have moved its line, so it is known by how it begins. */
function describeBlock({ text, tokens }: Program, block: Range): string {
  const first = overlapping(tokens, block).find(({ start }) => start > lineEnd(text, block.start));
  const opening = first && text.slice(first.start, lineEnd(text, first.start)).trim();
  const isEmpty = !first || lineEnd(text, first.start) >= block.end;
  return isEmpty ? 'an empty `#if 0` block' : `the \`#if 0\` block that begins \`${opening?.slice(0, QUOTED_LENGTH)}\``;
}

function sites(program: Program): Site[] {
  const { removable, stuck } = unusedIn(program);
  const site = ({ start, end }: Range, rewrite: () => Rewrite): Site => ({ start, end, value: 'kept', rewrite });
  const removeBlock = (block: Range): Rewrite => ({
    edits: [removeDefinition(program.text, { ...block, end: endOfDirective(program, block) })],
    liberties: LIBERTIES,
    note: `Removed ${describeBlock(program, block)}.`,
    leadsOn: true,
  });
  const found = [
    ...removable.map((one) => site(one, () => remove(program, one))),
    ...stuck
      .filter((one) => overlapping(removable, one).every((other) => !contains(other, one)))
      .map((one) => site(one, () => refuse((attempt(one.needRemovable) as Refusal).reason))),
    ...disabledBlocks(program).map((block) => site(block, () => removeBlock(block))),
  ];
  // Unused code is never made up.
  return found.length > 0
    ? found.sort((a, b) => a.start - b.start)
    : [{ ...at(0), value: 'none', rewrite: () => ({ edits: [] }) }];
}

export const leftovers: Attribute = {
  id: 26,
  name: 'leftovers',
  languages: LANGUAGES,
  values: ['kept', 'none'],
  removal: 'none',
  sites,
};
