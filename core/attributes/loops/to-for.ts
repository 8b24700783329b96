import { ifPossible, need } from '../../refusal.ts';
import { isPrivate } from '../../semantics/access.ts';
import { needLoopDeclarations } from '../../semantics/dialect.ts';
import { effectsOf, mayHaveDestructor } from '../../semantics/effects.ts';
import { jumpsTo } from '../../semantics/flow.ts';
import { symbolOf } from '../../semantics/names.ts';
import { programOf } from '../../semantics/program.ts';
import { isAutomatic } from '../../semantics/symbols.ts';
import { needNoLiteralObjects } from '../../semantics/temporaries.ts';
import { isDeduced, isFinal } from '../../semantics/type-of-declaration.ts';
import { needNoUnseenMacros, needNoUnseenToken } from '../../semantics/unseen-macros.ts';
import { allUsesOf } from '../../semantics/words.ts';
import { declaredBy } from '../../syntax/declarations.ts';
import { replace } from '../../syntax/edits.ts';
import { mannerOf } from '../../syntax/manner.ts';
import type { Node } from '../../syntax/node.ts';
import { conditionOf, standsInList, statementsIn, withoutParentheses } from '../../syntax/shapes.ts';
import { headText, removeStatement } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { headOf, needSameStepAt } from './step.ts';

/** The assignment or increment, in this statement, of a variable that the condition tests. */
function changeOfTested(statement: Node | undefined, condition: Node): Node | undefined {
  const change = statement?.type === 'expression_statement' ? statement.children[0] : undefined;
  const isChange = change?.type === 'update_expression' || change?.type === 'assignment_expression';
  const variable = isChange ? change.namedChildren[0] : undefined;
  return variable?.isName && variable.tree.named(variable.token, condition).length > 0 ? change : undefined;
}

/** Moving it into the head must leave nothing behind that spoke of it. */
function needAloneOnOneLine(statement: Node): void {
  const { text } = statement.tree;
  needNoUnseenMacros(statement);
  const isPlain = !statement.text.includes('\n') && statement.find('block').length === 0;
  need(isPlain && !/^[ \t]*\/[/*]/.test(text.slice(statement.end, statement.end + 80)), 'it does not fit in the head');
}

function trailingStep(loop: Node, condition: Node): Node {
  const body = loop.part('body');
  const statements = statementsIn(body);
  const step = changeOfTested(statements.at(-1), condition);
  need(step?.parent && statements.length > 1, 'the body does not end in a step');
  need(jumpsTo(loop, 'continue_statement').length === 0, 'a `continue` skips the step');
  needNoUnseenToken(body, 'continue');
  needAloneOnOneLine(step.parent);
  needSameStepAt(step, body, loop);
  const { readsMemory } = effectsOf(step);
  const locals = [...(programOf(loop).scopes.opened.get(body)?.symbols.values() ?? [])];
  need(!readsMemory || locals.filter(isAutomatic).every(isPrivate), "the step may read one of the body's variables");
  if (readsMemory) needNoLiteralObjects(body);
  return step;
}

function leadingStart(loop: Node, condition: Node): Node {
  const { previous, tree } = loop;
  need(
    previous && standsInList(loop) && tree.text.slice(previous.end, loop.start).trim() === '',
    'nothing stands just before',
  );
  needAloneOnOneLine(previous);
  needNoLiteralObjects(previous);
  if (changeOfTested(previous, condition)?.operator === '=') return previous;
  const [declared, ...others] = previous.type === 'declaration' ? declaredBy(previous) : [];
  const symbol = symbolOf(declared?.name);
  need(
    symbol && declared.initializer && others.length === 0 && tree.named(symbol.name, condition).length > 0,
    'it is not the counter',
  );
  need(
    isAutomatic(symbol) && !mayHaveDestructor(symbol) && !previous.child('type')?.child('body'),
    'it is not a plain variable',
  );
  need(!isDeduced(previous) || !isFinal(previous), 'Lombok allows no `val` there');
  need(isPrivate(symbol) || loop.next?.type === '}', 'a pointer to it may be used after the loop');
  need(
    allUsesOf(symbol).every((use) => use.last <= loop.last),
    'the counter is used after the loop',
  );
  need(!programOf(loop).scopes.opened.get(loop.part('body'))?.symbols.has(symbol.name), 'the body declares it again');
  needLoopDeclarations(programOf(loop));
  return previous;
}

/** The statements that start and step the counter move into the head where that is safe; else those clauses stay empty. */
export function toFor(loop: Node): Rewrite {
  const condition = conditionOf(loop);
  const start = ifPossible(() => leadingStart(loop, condition));
  const step = ifPossible(() => trailingStep(loop, condition));
  const isEndless = /^(1|true)$/.test(withoutParentheses(condition).token) && condition.startsOutsideMacros;
  const spaced = (clause: string): string => (clause ? mannerOf(loop.tree).afterSemicolon + clause : '');
  const clauses = `${start?.text ?? ';'}${spaced(isEndless ? '' : condition.text)};${spaced(step?.text ?? '')}`;
  const head = { start: (start ?? loop).start, end: headOf(loop).end };
  return {
    edits: [replace(head, headText('for', clauses, loop)), ...(step?.parent ? [removeStatement(step.parent)] : [])],
  };
}
