/** What attributes 4, 11 and 12 share: a file drops the definitions that the target lacks, and takes on the target's. */

import { max } from 'd3-array';
import { C_AND_CPP } from '../../languages.ts';
import { succeeds } from '../../refusal.ts';
import { isWholeProgram } from '../../semantics/linkage.ts';
import type { Program } from '../../semantics/program.ts';
import type { Tally } from '../../style/style.ts';
import { vet } from '../../style/vet.ts';
import type { Edit } from '../../syntax/edits.ts';
import { at, type Range } from '../../syntax/ranges.ts';
import type { Attribute, Claim, Liberty, PlanOptions, Rewrite, Step } from '../attribute.ts';
import { addToPreamble } from './preamble.ts';

export interface Definition extends Range {
  name: string;
  /** On one line, in the form that a profile holds. */
  text: string;
  /** Names the code that dissolving it would delete rather than spell out, if there is any. */
  loss(): string | undefined;
  /** Removes it, and spells out its uses. `isGoing` tells which other definitions are asked to go too. */
  dissolve(isGoing: (name: string) => boolean): Rewrite;
}

/** One of the target's definitions. A habit is added even if the file has no use for it, but not in a project, which may take the warning for an error. */
export interface Wanted {
  text: string;
  isHabit: boolean;
}

export interface DefinitionKind extends Pick<Attribute, 'id' | 'name'> {
  definitionsOf(program: Program): Definition[];
  /** Adds what it safely can of these, which come from outside, and puts them to use. */
  adopt(program: Program, wanted: readonly Wanted[]): Rewrite;
}

const MOST_ADOPTED = 60;
const LONGEST = 200;

export function oneLine(code: string): string {
  return code.replace(/[ \t]*\\?\r?\n[ \t\r\n]*/g, ' ').replace(/[ \t]+/g, ' ');
}

const keyOf = (text: string): string => text.replace(/\s+/g, '');

/** The values that are in at least half as many of the target's files as its commonest is. */
export function isHabitIn(target: readonly Tally[]): (tally: Tally) => boolean {
  const most = max(target, ({ count }) => count) ?? 0;
  return ({ count }) => count * 2 >= most;
}

function claiming(rewrite: Rewrite, claim: Claim): Rewrite {
  return { ...rewrite, claims: [...(rewrite.claims ?? []), claim] };
}

function dissolved(definition: Definition, isGoing: (name: string) => boolean): Rewrite {
  const rewrite = definition.dissolve(isGoing);
  const loss = definition.loss();
  return loss ? { ...rewrite, note: `Removed ${loss}.` } : rewrite;
}

function plan(kind: DefinitionKind, program: Program, target: readonly Tally[], options: PlanOptions = {}): Step[] {
  const targets = new Set(target.map(({ value }) => keyOf(value)));
  const foreign = kind
    .definitionsOf(program)
    .filter(({ text }) => !targets.has(keyOf(text)))
    .filter((definition) => !(options.keepsUnused && definition.loss()));
  const going = new Set(foreign.map(({ name }) => name));
  const steps = foreign.map((definition): Step => {
    const { start, end } = definition;
    const rewrite = (): Rewrite => dissolved(definition, (name) => going.has(name));
    return { start, end, rewrite: () => claiming(rewrite(), { start, end, name: kind.name }) };
  });
  const isHabit = isHabitIn(target);
  const wanted = target
    .filter(({ value }) => value.length <= LONGEST && /^[ -~]+$/.test(value) && !/\/[/*]|\?\?|\\$/.test(value))
    .slice(0, MOST_ADOPTED)
    .map((tally) => ({ text: tally.value, isHabit: isHabit(tally) && isWholeProgram(program) }));
  if (wanted.length === 0) return steps;
  // The claim makes it wait for the removals, which free names and bring text into view.
  const claim = { start: 0, end: program.text.length, name: kind.name };
  return [...steps, { ...at(0), isLate: true, rewrite: () => claiming(kind.adopt(program, wanted), claim) }];
}

export function definitionAttribute(kind: DefinitionKind): Attribute {
  return {
    id: kind.id,
    name: kind.name,
    languages: C_AND_CPP,
    values: [],
    sites: (program) =>
      kind.definitionsOf(program).map(({ start, end, name, text, dissolve }) => ({
        start,
        end,
        value: text,
        rewrite: () => dissolve(() => false),
        alternatives: () => ['none'],
        titleOf: () => `Spell out ${name} wherever it is used`,
      })),
    plan: (program, target, options) => plan(kind, program, target, options),
    contrast: () => [],
  };
}

/** Of edits that each stand alone, those that pass the common checks and do not overlap an earlier one. */
export function thoseAllowed(program: Program, edits: readonly Edit[], liberties: Liberty[] = []): Edit[] {
  let end = -1;
  return edits
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter((edit) => {
      const isAllowed = edit.start > end && succeeds(() => vet(program, { edits: [edit], liberties }));
      if (isAllowed) end = edit.end;
      return isAllowed;
    });
}

/** Adds lines that define these names, with the edits that put them to use. */
export function adoption(
  program: Program,
  lines: readonly string[],
  names: Iterable<string>,
  uses: readonly Edit[],
): Rewrite {
  return {
    edits: [...(lines.length > 0 ? [addToPreamble(program, lines)] : []), ...uses],
    claims: [...names].map((name) => ({ name, start: 0, end: program.text.length })),
    liberties: ['directives', 'macro-names'],
    isIndependent: true,
  };
}
