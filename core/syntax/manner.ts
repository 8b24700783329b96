import { greatest, rollups } from 'd3-array';
import { memo } from '../memo.ts';
import { indentationAt, startsLine } from './lines.ts';
import type { Tree } from './tree.ts';

/** How a file spaces its code, so that new code looks like its neighbours. A gap is a space or nothing. */
export interface Manner {
  indent: string;
  /** Between `if` and `(`. */
  afterKeyword: string;
  aroundAssignment: string;
  aroundOperator: string;
  afterComma: string;
  /** In the head of a `for`. */
  afterSemicolon: string;
  /** These two may also be a line break. */
  beforeBrace: string;
  beforeElse: string;
}

const SAMPLE = 30;

function mode(texts: readonly string[]): string | undefined {
  return greatest(
    rollups(texts, (same) => same.length, String),
    ([, count]) => count,
  )?.[0];
}

export const mannerOf = memo((tree: Tree): Manner => {
  const { text } = tree;
  const commonest = (types: string[], token: string | RegExp, side: 'before' | 'after', otherwise = ' '): string => {
    const gaps = types
      .flatMap((type) => tree.ofType(type).slice(0, SAMPLE))
      .flatMap((node) =>
        node.children.filter(({ type }) => (typeof token === 'string' ? type === token : token.test(type))),
      )
      .filter((child) => child.startsOutsideMacros && (token !== 'block' || child.parent?.startsOutsideMacros))
      .map((child) => {
        if (side === 'before' && startsLine(text, child.start)) return '\n';
        return /[ \t-\r]/.test(text[side === 'before' ? child.start - 1 : child.end] ?? '') ? ' ' : '';
      });
    return mode(gaps) ?? otherwise;
  };
  const statements = ['if_statement', 'for_statement', 'while_statement'];
  const aroundAssignment = commonest(['assignment_expression', 'init_declarator', 'variable_declarator'], '=', 'after');
  const beforeBrace = commonest(statements, 'block', 'before', commonest(['function_definition'], 'block', 'before'));
  return {
    indent: indentUnit(tree),
    afterKeyword: commonest(statements, /^(if|for|while)$/, 'after'),
    aroundAssignment,
    aroundOperator: commonest(['binary_expression'], /^([-+<>]|[<>=!]=|&&)$/, 'after', aroundAssignment),
    afterComma: commonest(['argument_list', 'declaration'], ',', 'after', aroundAssignment),
    afterSemicolon: commonest(['for_statement'], ';', 'after', aroundAssignment),
    beforeBrace,
    beforeElse: commonest(['if_statement'], /^else(_clause)?$/, 'before', beforeBrace),
  };
});

function indentUnit(tree: Tree): string {
  const { text } = tree;
  const steps = tree
    .ofType('block')
    .slice(0, SAMPLE)
    .flatMap(({ children }) => {
      const [inner, closing] = [children[1], children[children.length - 1]];
      if (!inner || !startsLine(text, inner.start) || !startsLine(text, closing.start)) return [];
      const [deep, shallow] = [indentationAt(text, inner.start), indentationAt(text, closing.start)];
      return deep.length > shallow.length && deep.startsWith(shallow) ? [deep.slice(shallow.length)] : [];
    });
  return mode(steps) ?? '    ';
}
