/** `cout << a << b` and `cin >> a >> b`. */

import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { meaningOf } from '../../semantics/names.ts';
import { mayBeOverloaded } from '../../semantics/operators.ts';
import type { Program } from '../../semantics/program.ts';
import { libraryCallee } from '../../semantics/standard/usage.ts';
import { unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { isInHeaders, wordTokens } from '../../semantics/words.ts';
import { infix } from '../../syntax/expressions.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { isValueUnused, lastNameOf, receiverOf, withParentheses } from '../../syntax/shapes.ts';
import { THREADS } from './synchronisation.ts';
import { needAllUsesInView, usedAmong } from './uses.ts';

export interface Chain {
  stream: 'cin' | 'cout';
  whole: Node;
  items: Node[];
}

const OPERATORS = { cin: '>>', cout: '<<' } as const;

function withQualifier(name: Node): Node {
  return name.parent?.type === 'qualified_identifier' ? name.parent : name;
}

function chainFrom(name: Node, stream: Chain['stream']): Chain {
  const chain: Chain = { stream, whole: withQualifier(name), items: [] };
  for (
    let { parent } = chain.whole;
    parent?.operator === OPERATORS[stream] && parent.children[0] === chain.whole;
    { parent } = parent
  ) {
    chain.items.push(parent.children[2]);
    chain.whole = parent;
  }
  return chain;
}

/** Every mention of the two streams. One that is not the head of a chain has no items. */
const mentionsOf = memo(({ tree }: Program): Chain[] =>
  (['cin', 'cout'] as const).flatMap((stream) =>
    tree
      .named(stream)
      .flatMap((name) =>
        meaningOf(name) === 'outside' && !name.enclosing('using_declaration') ? chainFrom(name, stream) : [],
      ),
  ),
);

export function chainsOf(program: Program): Chain[] {
  return mentionsOf(program).filter(({ items }) => items.length > 0);
}

/** The library's name that an item is or calls, such as `endl` or `setw`. */
export function manipulatorOf(item: Node): string | undefined {
  const name =
    /^(identifier|qualified_identifier|call_expression)$/.test(item.type) && !receiverOf(item)
      ? lastNameOf(item)
      : undefined;
  return name && meaningOf(name) === 'outside' ? name.token : undefined;
}

/** What is tested for truth, so that only success or failure matters. */
export function isTested(expression: Node): boolean {
  const { parent, field } = withParentheses(expression);
  if (parent?.type === 'condition_clause') return parent.parent?.type !== 'switch_statement';
  if (field === 'condition') return true;
  return /^(&&|\|\||!)$/.test(parent?.operator ?? '') && !mayBeOverloaded(parent?.operator ?? '', [expression]);
}

const HARMLESS_MEMBERS = {
  cin: /^(tie|sync_with_stdio|ignore|get|getline|peek)$/,
  cout: /^(tie|sync_with_stdio|flush|put|precision|setf)$/,
};

/** Refuses unless the stream and C's functions read or write the same bytes in turn, and nothing looks at its state. */
export function needSharedWithC(program: Program, stream: Chain['stream']): void {
  needAllUsesInView(program);
  const hidden = unseenMacrosIn(program.tree.root);
  const isUnsynced =
    program.tree.names.has('sync_with_stdio') ||
    isInHeaders(program, 'sync_with_stdio') ||
    hidden.some(({ tokens }) => tokens?.has('sync_with_stdio'));
  need(!isUnsynced, 'the streams are not synchronised with C');
  const isHidden =
    isInHeaders(program, stream) ||
    program.preprocessed.blindSpots.some((spot) => wordTokens(program, stream, spot).length > 0);
  need(
    !isHidden && !hidden.some(({ tokens }) => tokens?.has(stream) && tokens.has('rdbuf')),
    `\`${stream}\` is used in code that cannot be read`,
  );
  need(!usedAmong(program, THREADS) && !usedAmong(program, LOCALES), 'threads or a locale could change the text');
  for (const { whole, items } of mentionsOf(program).filter((chain) => chain.stream === stream)) {
    const member = whole.parent?.type === 'field_expression' ? lastNameOf(whole.parent)?.token : undefined;
    const isLineRead =
      whole.parent?.type === 'argument_list' && libraryCallee(whole.parent.parent as Node) === 'getline';
    const isPlain =
      items.length > 0
        ? isValueUnused(whole) || isTested(whole)
        : isLineRead || HARMLESS_MEMBERS[stream].test(member ?? '');
    need(isPlain, `\`${stream}\` is used in another way too`);
  }
}

const LOCALES = words('setlocale locale wcout wcin wprintf');

export function chainText(stream: string, operator: string, items: readonly string[], neighbour: Node): string {
  return items.reduce((text, item) => infix(text, operator, item, neighbour), stream);
}

/** What stands between the quotes of a plain string literal that the user typed. */
export function literalText(node: Node | undefined): string | undefined {
  const isPlain =
    node?.type === 'string_literal' && node.token.startsWith('"') && !/\\[0-7xuU\r\n]|\?\?/.test(node.token);
  return isPlain ? node.token.slice(1, -1) : undefined;
}
