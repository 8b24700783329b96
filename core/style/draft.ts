import type { Attribute, Step } from '../attributes/attribute.ts';
import { UserError } from '../errors.ts';
import { attempt, ifPossible, need, Refusal } from '../refusal.ts';
import type { Program } from '../semantics/program.ts';
import { analyse } from '../semantics/program.ts';
import type { Source } from '../source.ts';
import { applyEdits, inOrder, isSameReplacement, type Edit } from '../syntax/edits.ts';
import { lineOf } from '../syntax/lines.ts';
import { scan } from '../syntax/tokens.ts';
import type { Tally } from './style.ts';
import { Territory } from './territory.ts';
import { PARSES_WORSE, parsesWorse, vet } from './vet.ts';

export interface Refused {
  attribute: number;
  /** In the text as the user gave it, counted from 1. */
  line: number;
  reason: string;
}

export interface Restyled {
  text: string;
  /** How many sites were rewritten. */
  rewritten: number;
  /** The same, by attribute. */
  counts: Record<number, number>;
  refused: Refused[];
  notes: string[];
}

export type Move = { id: number } & ({ to: string } | { target: readonly Tally[] });

/** What to do about one attribute. It is asked again, of the new text, while steps have had to wait for others. */
export interface Goal {
  attribute: Attribute;
  steps(program: Program): Step[];
  /** The same goal as plain data, where it has such a form. */
  move?: Move;
  /** The attribute gets another turn, and reports its refusals then. */
  isProvisional?: boolean;
}

interface Accepted {
  goal: Goal;
  step: Step;
  edits: Edit[];
  note?: string;
}

/** Each pass undoes one level of nesting, and code is rarely a tenth as deep. */
const MAX_PASSES = 64;
const UNSAFE = 'it changes what the program does, so it needs `--unsafe`';

/** A text on its way to a new style. It never changes, so a search can branch from any draft. */
export class Draft {
  readonly program: Program;
  private readonly counts: Readonly<Record<number, number>>;
  private readonly refused: readonly Refused[];
  private readonly notes: readonly string[];
  /** The edits of each pass so far, and the text before the first. */
  private readonly history: { text: string; passes: readonly (readonly Edit[])[] };

  constructor(
    program: Program,
    counts: Readonly<Record<number, number>> = {},
    refused: readonly Refused[] = [],
    notes: readonly string[] = [],
    history: { text: string; passes: readonly (readonly Edit[])[] } = {
      text: program.text,
      passes: [],
    },
  ) {
    this.program = program;
    this.counts = counts;
    this.refused = refused;
    this.notes = notes;
    this.history = history;
  }

  get rewritten(): number {
    return Object.values(this.counts).reduce((total, count) => total + count, 0);
  }

  get result(): Restyled {
    const distinct = new Map(this.refused.map((one) => [`${one.attribute} ${one.line} ${one.reason}`, one]));
    const refused = [...distinct.values()].sort((a, b) => a.line - b.line || a.attribute - b.attribute);
    return {
      text: this.program.text,
      rewritten: this.rewritten,
      counts: this.counts,
      refused,
      notes: [...new Set(this.notes)],
    };
  }

  /** Goals given together share their passes, so their attributes' rewrites must not depend on each other. */
  pursue(goals: readonly Goal[], passesLeft = MAX_PASSES): Draft {
    const { program } = this;
    const territory = new Territory();
    const accepted: Accepted[] = [];
    const refused: [Goal, Step, string][] = [];
    const waiting = new Set<Goal>();
    for (const goal of goals) {
      if (!goal.attribute.languages.includes(program.language)) continue;
      const steps = attempt(() => goal.steps(program));
      if (steps instanceof Refusal) refused.push([goal, { start: 0, end: 0 } as Step, steps.reason]);
      for (const step of steps instanceof Refusal ? [] : steps) {
        const outcome = attempt(() => {
          need(!goal.attribute.unsafe || program.source.unsafe, UNSAFE);
          const rewrite = step.rewrite();
          const edits = vet(program, rewrite);
          if (edits.length === 0) return;
          const isTaken = territory.take(edits, rewrite);
          if (isTaken) accepted.push({ goal, step, edits, note: rewrite.note });
          if (!isTaken || rewrite.leadsOn) waiting.add(goal);
        });
        if (outcome instanceof Refusal) refused.push([goal, step, outcome.reason]);
      }
    }
    const { kept, next } = this.parsable(accepted);
    if (kept.length < accepted.length) {
      for (const one of accepted) if (!kept.includes(one)) refused.push([one.goal, one.step, PARSES_WORSE]);
    }
    if (kept.length === 0 || passesLeft === 1) waiting.clear();
    // A goal that is asked again reports its refusals then.
    const final = refused.filter(([goal]) => !waiting.has(goal) && !goal.isProvisional);
    const passes = kept.length > 0 ? [...this.history.passes, editsOf(kept)] : this.history.passes;
    const counts = { ...this.counts };
    for (const { goal } of kept) counts[goal.attribute.id] = (counts[goal.attribute.id] ?? 0) + 1;
    const draft = new Draft(
      next,
      counts,
      [...this.refused, ...final.map(([goal, step, reason]) => this.refusalAt(goal.attribute.id, step.start, reason))],
      [...this.notes, ...kept.flatMap(({ note }) => note ?? [])],
      { text: this.history.text, passes },
    );
    return waiting.size > 0 ? draft.pursue([...waiting], passesLeft - 1) : draft;
  }

  /** The text after one pass, which nothing has parsed: good enough to judge by, but not to hand out. */
  preview({ steps }: Goal): string {
    const territory = new Territory();
    const edits = (ifPossible(() => steps(this.program)) ?? []).flatMap((step) => {
      const rewrite = ifPossible(() => step.rewrite());
      return rewrite && territory.take(rewrite.edits, { ...rewrite, isIndependent: false }) ? rewrite.edits : [];
    });
    return applyEdits(this.program.text, edits);
  }

  /** The steps whose result parses no worse, found by halving, and that result. */
  private parsable(steps: readonly Accepted[], base: Trial = { kept: [], next: this.program }): Trial {
    if (steps.length === 0) return base;
    const kept = [...base.kept, ...steps];
    const next = this.program.withText(applyEdits(this.program.text, editsOf(kept)));
    if (!parsesWorse(next, this.program)) return { kept, next };
    const half = steps.length >> 1;
    return half === 0 ? base : this.parsable(steps.slice(half), this.parsable(steps.slice(0, half), base));
  }

  /** Most drafts of a search are thrown away, so the line is worked out only if it is read. */
  private refusalAt(attribute: number, offset: number, reason: string): Refused {
    const { text, passes } = this.history;
    let line: number | undefined;
    return {
      attribute,
      get line(): number {
        return (line ??= lineOf(text, passes.reduceRight(offsetBefore, offset)));
      },
      reason,
    };
  }
}

/** Restyling a whole file parses it many times over, and past this would take minutes and gigabytes. */
const MOST_TOKENS = 300_000;

export function isRestylable({ text, language }: Source): boolean {
  let tokens = 0;
  if (text.length > MOST_TOKENS) scan(text, language, () => tokens++);
  return tokens <= MOST_TOKENS;
}

export function firstDraftOf(source: Source): Draft {
  if (isRestylable(source)) return new Draft(analyse(source));
  throw new UserError(
    `${source.path ?? 'the file'} is past the limit of ${MOST_TOKENS.toLocaleString('en')} tokens for restyling`,
  );
}

/** In order. A replacement that several steps ask for is made once. */
function editsOf(steps: readonly Accepted[]): Edit[] {
  const all = inOrder(steps.flatMap(({ edits }) => edits));
  return all.filter((edit, index) => index === 0 || !isSameReplacement(edit, all[index - 1]));
}

interface Trial {
  kept: readonly Accepted[];
  next: Program;
}

/** Where an offset was before these edits. Inside new text it keeps its distance from the start, as far as it can. */
function offsetBefore(offset: number, edits: readonly Edit[]): number {
  let growth = 0;
  for (const { start, end, text } of edits) {
    if (offset < start + growth + text.length) return Math.min(offset - growth, end);
    growth += text.length - (end - start);
  }
  return offset - growth;
}
