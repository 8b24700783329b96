import { LANGUAGES } from '../languages.ts';
import { ifPossible } from '../refusal.ts';
import { needNoUnseenMacros } from '../semantics/unseen-macros.ts';
import type { Node } from '../syntax/node.ts';
import { enclosingStatement, isPlainIf, isStatement, outermostFunction, withParentheses } from '../syntax/shapes.ts';
import { removeStatement, replaceStatement } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import { selectionOf, sharedLead, type Decision } from './conditionals/decision.ts';
import { readIf, readSwitch } from './conditionals/read-statements.ts';
import { readTernary } from './conditionals/read-ternary.ts';
import { asIf, asSwitch, asTernary } from './conditionals/write.ts';

const WRITERS = { ternary: asTernary, if: asIf, switch: asSwitch };
type Form = keyof typeof WRITERS;

/** Two ways are a choice between `?:` and `if`, and several ways on one value a choice between `if` and `switch`. */
function siteOf(node: Node, value: Form, role: 'two-way' | 'many-way', read: () => Decision): Site {
  const rewrite = (to: string): Rewrite => {
    const decision = read();
    for (const statement of decision.statements) needNoUnseenMacros(statement);
    const [first, ...others] = decision.statements;
    const statements = [...decision.before, ...WRITERS[to as Form](decision)];
    return { edits: [replaceStatement(first, statements), ...others.map(removeStatement)] };
  };
  return { start: node.start, end: node.end, value, role, rewrite };
}

function siteAt(node: Node): Site | undefined {
  if (node.type === 'switch_statement')
    return node.startsOutsideMacros && isStatement(node)
      ? siteOf(node, 'switch', 'many-way', () => readSwitch(node))
      : undefined;
  if (node.type === 'conditional_expression') {
    const isOwn =
      node.isWritten && node.children[1].startsOutsideMacros && enclosingStatement(node) && outermostFunction(node);
    const isLater =
      withParentheses(node).parent?.type === 'conditional_expression' && withParentheses(node).field === 'alternative';
    return isOwn && !isLater ? siteOf(node, 'ternary', 'two-way', () => readTernary(node)) : undefined;
  }
  // An `if` that could be nothing else shows no habit.
  const decision = isPlainIf(node) && node.previous?.type !== 'else' ? ifPossible(() => readIf(node)) : undefined;
  const role =
    decision &&
    (selectionOf(decision) ? 'many-way' : decision.arms.length === 2 && sharedLead(decision) ? 'two-way' : undefined);
  return decision && role && siteOf(node, 'if', role, () => decision);
}

export const conditionals: Attribute = {
  id: 21,
  name: 'conditionals',
  languages: LANGUAGES,
  values: ['ternary', 'if', 'switch'],
  sites: ({ tree }) =>
    tree.ofType('if_statement', 'switch_statement', 'conditional_expression').flatMap((node) => siteAt(node) ?? []),
};
