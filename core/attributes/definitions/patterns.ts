/** Finds the places where a macro's expansion stands written out. */

import { memo } from '../../memo.ts';
import type { Program } from '../../semantics/program.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isScalar } from '../../semantics/types.ts';
import { unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import type { Lexeme } from '../../syntax/lexeme.ts';
import type { Node } from '../../syntax/node.ts';
import { overlaps, type Range } from '../../syntax/ranges.ts';

/** Tokens, and the numbers of the arguments that stand between them. */
export type Pattern = readonly (string | number)[];

export interface Match extends Range {
  /** The arguments' texts. */
  values: string[];
}

const LONGEST_ARGUMENT = 24;
const NESTING: Partial<Record<string, number>> = { '(': 1, '[': 1, ')': -1, ']': -1 };

const spanOf = (first: number, last: number): string => `${first} ${last}`;

/** The stretches of lexemes that mean the same in parentheses, and the steps that mean the same either way round. */
const shapesOf = memo(({ tree }: Program) => {
  const isOperand = (node: Node): boolean =>
    /^(binary|assignment|update|field|subscript|conditional)_expression$/.test(node.parent?.type ?? '') ||
    (node.field === 'value' && node.parent?.type === 'init_declarator');
  const operands = tree
    .ofType(
      'identifier',
      'number_literal',
      'binary_expression',
      'call_expression',
      'subscript_expression',
      'field_expression',
    )
    .filter((node) => isOperand(node) && node.field !== 'function');
  const steps = tree.ofType('update_expression').filter((node) => node.field === 'update' && isScalar(typeOf(node)));
  return {
    operands: new Set(operands.map(({ first, last }) => spanOf(first, last))),
    steps: new Set(steps.map(({ first, last }) => spanOf(first, last))),
  };
});

class Matcher {
  private readonly lexemes: readonly Lexeme[];
  /** By argument, its first and last lexeme. */
  readonly bound: ([number, number] | undefined)[] = [];
  private readonly pattern: Pattern;
  private readonly program: Program;

  constructor(pattern: Pattern, program: Program) {
    this.pattern = pattern;
    this.program = program;
    this.lexemes = program.tree.lexemes;
  }

  /** The index after the lexemes from `index` on that the pattern from `part` on matches. */
  match(part: number, index: number): number | undefined {
    const { pattern, lexemes } = this;
    const [wanted, next, third] = pattern.slice(part, part + 3) as (string | number | undefined)[];
    if (wanted === undefined) return index;
    if (!lexemes[index] || lexemes[index].inDirective) return undefined;
    const plain =
      typeof wanted === 'number'
        ? this.argument(wanted, index, (after) => this.match(part + 1, after))
        : lexemes[index].text === wanted
          ? this.match(part + 1, index + 1)
          : undefined;
    if (plain !== undefined) return plain;
    if (
      wanted === '(' &&
      typeof next === 'number' &&
      third === ')' &&
      /^[-+*/%<>=!;(,]/.test(String(pattern[part - 1] ?? ','))
    ) {
      const { operands } = shapesOf(this.program);
      return this.argument(next, index, (after) =>
        operands.has(spanOf(index, after - 1)) ? this.match(part + 3, after) : undefined,
      );
    }
    return this.swappedStep(part, index);
  }

  /** A loop's `i++` where the macro has `++i` or `++(i)`, or the other way round. */
  private swappedStep(part: number, index: number): number | undefined {
    const rest = this.pattern.slice(part);
    if (this.pattern[part - 1] !== ';' || rest.at(-1) !== ')') return undefined;
    const step = rest.filter((token) => token !== '(' && token !== ')');
    const [counter] = this.bound[Number(step.find((token) => typeof token === 'number'))] ?? [];
    const here = this.lexemes.slice(index, index + 3).map(({ text }) => text);
    const isSame =
      step.length === 2 && counter !== undefined && here.includes(this.lexemes[counter].text) && here[2] === ')';
    const hasOperator = step.some((token) => /^(\+\+|--)$/.test(String(token)) && here.includes(String(token)));
    return isSame && hasOperator && shapesOf(this.program).steps.has(spanOf(index, index + 1)) ? index + 3 : undefined;
  }

  private argument(number: number, index: number, then: (after: number) => number | undefined): number | undefined {
    const { lexemes, bound } = this;
    const known = bound[number];
    if (known) {
      const isSame = lexemes
        .slice(known[0], known[1] + 1)
        .every(({ text }, offset) => lexemes[index + offset]?.text === text);
      return isSame ? then(index + known[1] - known[0] + 1) : undefined;
    }
    for (let [last, depth] = [index, 0]; last < Math.min(index + LONGEST_ARGUMENT, lexemes.length); last++) {
      const { text, inDirective } = lexemes[last];
      depth += NESTING[text] ?? 0;
      if (depth < 0 || inDirective || /^[,;{}]$/.test(text)) break;
      bound[number] = [index, last];
      const end = depth === 0 ? then(last + 1) : undefined;
      if (end !== undefined) return end;
    }
    bound[number] = undefined;
    return undefined;
  }
}

/** The user's text for these lexemes, unless they start or end inside a macro's expansion. */
function rangeOfLexemes(lexemes: readonly Lexeme[], first: number, last: number): Range | undefined {
  const [head, tail] = [lexemes[first], lexemes[last]];
  const isCut = (edge: Lexeme, neighbour: Lexeme | undefined): boolean =>
    edge.invocation !== undefined && edge.invocation === neighbour?.invocation;
  if (isCut(head, lexemes[first - 1]) || isCut(tail, lexemes[last + 1])) return undefined;
  return { start: (head.invocation ?? head).start, end: (tail.invocation ?? tail).end };
}

/** The matches after the offset `from`. A pattern that opens with an argument takes one name for it. */
export function matchesOf(pattern: Pattern, program: Program, from: number): Match[] {
  const { lexemes, text } = program.tree;
  const isGuarded = pattern[0] === '(' && typeof pattern[1] === 'number' && pattern[2] === ')';
  const isOpen = isGuarded || typeof pattern[0] === 'number';
  return lexemes.flatMap((lexeme, first) => {
    const mayStart = isOpen
      ? lexeme.kind === 'word' &&
        lexemes[first + 1]?.text === pattern[isGuarded ? 3 : 1] &&
        !/^(\.|->|::)$/.test(lexemes[first - 1]?.text)
      : lexeme.text === pattern[0];
    if (!mayStart || lexeme.invocation || lexeme.start <= from) return [];
    const matcher = new Matcher(pattern, program);
    const after = matcher.match(0, first);
    const range = after === undefined ? undefined : rangeOfLexemes(lexemes, first, after - 1);
    const values = matcher.bound.map((span) => span && rangeOfLexemes(lexemes, ...span));
    if (!range || text.slice(range.start, range.end).includes('\n') || !values.every((value) => value !== undefined))
      return [];
    const isDoubtful = unseenMacrosIn(program.tree.root).some(({ name }) => overlaps(name, range));
    return isDoubtful ? [] : { ...range, values: values.map(({ start, end }) => text.slice(start, end)) };
  });
}
