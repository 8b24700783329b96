import type { Attribute, Step } from '../attributes/attribute.ts';
import { UserError } from '../errors.ts';
import { attempt, ifPossible, need, Refusal } from '../refusal.ts';
import type { Program } from '../semantics/program.ts';
import { analyse } from '../semantics/program.ts';
import type { Source } from '../source.ts';
import { applyEdits } from '../syntax/edits.ts';
import type { Range } from '../syntax/ranges.ts';
import { scan } from '../syntax/tokens.ts';
import { editsOf, keyOf, originalLine, type History, type Taken } from './history.ts';
import type { Tally } from './style.ts';
import { Territory } from './territory.ts';
import { PARSES_WORSE, parsesWorse, vet } from './vet.ts';

export interface Refused {
  attribute: number;
  /** In the text as the user gave it, counted from 1. */
  line: number;
  reason: string;
  /** The analysis allowed it, and the compiler did not. */
  byCompiler?: boolean;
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

interface Accepted extends Taken {
  goal: Goal;
  note?: string;
}

/** Each pass undoes one level of nesting, and code is rarely a tenth as deep. */
const MAX_PASSES = 64;
const UNSAFE = 'it changes what the program does, so it needs `--unsafe`';

/** Gives a draft without the rewrites that something outside the analysis, such as a compiler, rejects. */
export type Review = (draft: Draft) => Promise<Draft>;

interface State {
  counts: Readonly<Record<number, number>>;
  refused: readonly Refused[];
  notes: readonly string[];
  history: History;
  /** Steps to leave out, by `keyOf`. */
  rejected: ReadonlySet<string>;
}

/** A text on its way to a new style. It never changes, so a search can branch from any draft. */
export class Draft {
  readonly program: Program;
  private readonly state: State;

  constructor(program: Program, state: Partial<State> = {}) {
    this.program = program;
    const history = { text: program.source.text, passes: [], goals: [] };
    this.state = { counts: {}, refused: [], notes: [], history, rejected: new Set(), ...state };
  }

  get history(): History {
    return this.state.history;
  }

  get rewritten(): number {
    return Object.values(this.state.counts).reduce((total, count) => total + count, 0);
  }

  get result(): Restyled {
    const distinct = new Map(this.state.refused.map((one) => [`${one.attribute} ${one.line} ${one.reason}`, one]));
    const refused = [...distinct.values()].sort((a, b) => a.line - b.line || a.attribute - b.attribute);
    return {
      text: this.program.source.text,
      rewritten: this.rewritten,
      counts: this.state.counts,
      refused,
      notes: [...new Set(this.state.notes)],
    };
  }

  /** Goals given together share their passes, so their attributes' rewrites must not depend on each other. */
  pursue(goals: readonly Goal[]): Draft {
    const history = { ...this.history, goals: [...this.history.goals, goals] };
    return new Draft(this.program, { ...this.state, history }).pass(goals, MAX_PASSES);
  }

  private pass(goals: readonly Goal[], passesLeft: number): Draft {
    const { program, state, history } = this;
    const territory = new Territory();
    const accepted: Accepted[] = [];
    const refused: [Goal, Range, string][] = [];
    const waiting = new Set<Goal>();
    for (const goal of goals) {
      if (!goal.attribute.languages.includes(program.language)) continue;
      const steps = attempt(() => goal.steps(program));
      if (steps instanceof Refusal) refused.push([goal, { start: 0, end: 0 }, steps.reason]);
      for (const step of steps instanceof Refusal ? [] : steps) {
        const place = { attribute: goal.attribute.id, start: step.start, end: step.end };
        if (state.rejected.size > 0 && state.rejected.has(keyOf(history.passes, place))) continue;
        const outcome = attempt(() => {
          need(!goal.attribute.unsafe || program.source.unsafe, UNSAFE);
          const rewrite = step.rewrite();
          const edits = vet(program, rewrite);
          if (edits.length === 0) return;
          const isTaken = territory.take(edits, rewrite);
          if (isTaken) accepted.push({ ...place, goal, edits, note: rewrite.note });
          if (!isTaken || rewrite.leadsOn) waiting.add(goal);
        });
        if (outcome instanceof Refusal) refused.push([goal, step, outcome.reason]);
      }
    }
    const { kept, next } = this.parsable(accepted);
    if (kept.length < accepted.length) {
      for (const one of accepted) if (!kept.includes(one)) refused.push([one.goal, one, PARSES_WORSE]);
    }
    if (kept.length === 0 || passesLeft === 1) waiting.clear();
    // A goal that is asked again reports its refusals then.
    const final = refused.filter(([goal]) => !waiting.has(goal) && !goal.isProvisional);
    const taken = kept.map(({ attribute, start, end, edits }) => ({ attribute, start, end, edits }));
    const counts = { ...state.counts };
    for (const { goal } of kept) counts[goal.attribute.id] = (counts[goal.attribute.id] ?? 0) + 1;
    const refusals = final.map(([goal, { start }, reason]) => this.refusalAt(goal.attribute.id, start, reason));
    const draft = new Draft(next, {
      counts,
      refused: [...state.refused, ...refusals],
      notes: [...state.notes, ...kept.flatMap(({ note }) => note ?? [])],
      history: taken.length > 0 ? { ...history, passes: [...history.passes, taken] } : history,
      rejected: state.rejected,
    });
    return waiting.size > 0 ? draft.pass([...waiting], passesLeft - 1) : draft;
  }

  /** The text after one pass, which nothing has parsed: good enough to judge by, but not to hand out. */
  preview({ steps }: Goal): string {
    const territory = new Territory();
    const edits = (ifPossible(() => steps(this.program)) ?? []).flatMap((step) => {
      const rewrite = ifPossible(() => step.rewrite());
      return rewrite && territory.take(rewrite.edits, { ...rewrite, isIndependent: false }) ? rewrite.edits : [];
    });
    return applyEdits(this.program.source.text, edits);
  }

  /** The steps whose result parses no worse, found by halving, and that result. */
  private parsable(steps: readonly Accepted[], base: Trial = { kept: [], next: this.program }): Trial {
    if (steps.length === 0) return base;
    const kept = [...base.kept, ...steps];
    const next = this.program.withText(applyEdits(this.program.source.text, editsOf(kept)));
    if (!parsesWorse(next, this.program)) return { kept, next };
    const half = steps.length >> 1;
    return half === 0 ? base : this.parsable(steps.slice(half), this.parsable(steps.slice(0, half), base));
  }

  /** Most drafts of a search are thrown away, so the line is worked out only if it is read. */
  private refusalAt(attribute: number, offset: number, reason: string): Refused {
    const { history } = this;
    let line: number | undefined;
    return {
      attribute,
      get line(): number {
        return (line ??= originalLine(history, offset));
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

interface Trial {
  kept: readonly Accepted[];
  next: Program;
}
