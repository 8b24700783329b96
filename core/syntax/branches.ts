/** Writes `if` statements the way a file writes its own. */
import { memo } from '../memo.ts';
import { reindent, startsLine } from './lines.ts';
import { mannerOf } from './manner.ts';
import type { Node } from './node.ts';
import { statementsIn } from './shapes.ts';
import { blockText, headText } from './statements.ts';
import type { Tree } from './tree.ts';

export interface Branch {
  /** Absent for the `else`. */
  condition?: string;
  statements: readonly string[];
  needsBraces?: boolean;
}

const SAMPLE = 30;

const habitsOf = memo((tree: Tree) => {
  const bodies = tree
    .ofType('if_statement')
    .slice(0, SAMPLE)
    .flatMap((statement) => (statement.startsOutsideMacros && statement.child('consequence')) || [])
    .filter((body) => statementsIn(body).length === 1);
  const bare = bodies.filter(({ type }) => type !== 'block');
  return {
    bracesOne: bare.length * 2 <= bodies.length,
    breaksLine: bare.filter(({ start }) => startsLine(tree.text, start)).length * 2 >= bare.length,
  };
});

/** `head` and its statements, one level in, on the lines below. */
export function indentedText(head: string, statements: readonly string[], neighbour: Node): string {
  const { tree } = neighbour;
  return reindent([head, ...statements].join('\n'), tree.language, '', mannerOf(tree).indent);
}

export function bracedText(head: string, statements: readonly string[], neighbour: Node): string {
  return head + mannerOf(neighbour.tree).beforeBrace + blockText(statements, neighbour);
}

/** `if … else if … else …`, with braces on every branch or on none. */
export function ifChainText(branches: readonly Branch[], neighbour: Node): string {
  const { bracesOne, breaksLine } = habitsOf(neighbour.tree);
  const isSimple = ({ statements, needsBraces }: Branch): boolean =>
    !needsBraces && statements.length === 1 && !/\n|\/[/*]|\bif\b/.test(statements[0]);
  const isBraced = bracesOne || !branches.every(isSimple);
  const parts = branches.map(({ condition, statements }, index) => {
    const test = condition === undefined ? [] : [headText('if', condition, neighbour)];
    const head = [...(index > 0 ? ['else'] : []), ...test].join(' ');
    if (isBraced) return bracedText(head, statements, neighbour);
    return breaksLine ? indentedText(head, statements, neighbour) : `${head} ${statements[0]}`;
  });
  return parts.join(isBraced ? mannerOf(neighbour.tree).beforeElse : '\n');
}
