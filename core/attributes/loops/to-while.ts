import { need } from '../../refusal.ts';
import { mayHaveDestructor } from '../../semantics/effects.ts';
import { canCompleteNormally, jumpsTo } from '../../semantics/flow.ts';
import { lookUp } from '../../semantics/lookup.ts';
import { programOf } from '../../semantics/program.ts';
import { isLocal, type NamedSymbol } from '../../semantics/symbols.ts';
import { needNoUnseenMacros, needNoUnseenToken, unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { wordTokens } from '../../semantics/words.ts';
import { replace, type Edit } from '../../syntax/edits.ts';
import type { Node } from '../../syntax/node.ts';
import { standsInList, withLabels } from '../../syntax/shapes.ts';
import { appendToBody, flushText, headText, insertBefore, replaceStatement } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { headOf, needSameStepAt } from './step.ts';

function asStatement(clause: Node): string {
  return clause.type === 'declaration' ? flushText(clause) : `${flushText(clause)};`;
}

/** The step goes at the end of the body, and before each `continue`. */
function stepEdits(loop: Node): Edit[] {
  const steps = loop.childrenIn('update');
  if (steps.length === 0) return [];
  const body = loop.part('body');
  needNoUnseenToken(body, 'continue');
  for (const step of steps) needNoUnseenMacros(step);
  const continues = jumpsTo(loop, 'continue_statement');
  const reachesEnd = canCompleteNormally(body);
  need(reachesEnd || continues.length > 0, 'the step is never reached');
  for (const step of steps)
    for (const place of reachesEnd ? [...continues, body] : continues) needSameStepAt(step, place, loop);
  const statements = steps.map(asStatement);
  const edits = continues.map((jump) => insertBefore(jump, statements));
  if (!reachesEnd) return edits;
  return body.type === 'block' ? [...edits, appendToBody(body, statements)] : [appendToBody(body, statements, edits)];
}

/** Whether the loop's variables can be declared before it, where they outlive it, without braces around both. */
function canOutliveLoop(symbols: readonly NamedSymbol[], loop: Node): boolean {
  const program = programOf(loop);
  const outer = program.scopes.around(loop).node;
  const rest = { start: loop.end, end: outer.end };
  const isJumpedPast =
    withLabels(loop).parent?.type === 'case_statement' ||
    outer.parent?.type === 'switch_statement' ||
    outer.find('labeled_statement').length > 0;
  if ((isJumpedPast && program.language !== 'java') || unseenMacrosIn(outer).some(({ name }) => name.first > loop.last))
    return false;
  return symbols.every((symbol) => {
    const hidden = lookUp(symbol.name, loop);
    const isNamedLater =
      wordTokens(program, symbol.name, rest).length > 0 ||
      program.tree.named(symbol.name, outer).some(({ first }) => first > loop.last);
    const wouldClash = hidden !== undefined && (isLocal(hidden) || hidden.scope.kind === 'block');
    return !isNamedLater && !wouldClash && !mayHaveDestructor(symbol);
  });
}

export function toWhile(loop: Node): Rewrite {
  const { language } = loop.tree;
  const [condition, body] = [loop.child('condition'), loop.part('body')];
  need(
    loop.children.every((part) => part === body || part.find('block').length === 0),
    "the loop's head holds statements",
  );
  if (body.type !== 'block') needNoUnseenMacros(body);
  const head = headText('while', condition?.text ?? (language === 'c' ? '1' : 'true'), loop);
  const edits = [replace(headOf(loop), head), ...stepEdits(loop)];
  const starts = loop.childrenIn('initializer');
  if (starts.length === 0) return { edits };
  for (const start of starts) needNoUnseenMacros(start);
  // Java's label must stay on the loop. In C a `goto` to it must still run the first clause.
  const whole = language === 'java' ? withLabels(loop) : loop;
  const symbols = [...(programOf(loop).scopes.opened.get(loop)?.symbols.values() ?? [])];
  const ownScope = symbols.length > 0 && standsInList(whole) && !canOutliveLoop(symbols, loop);
  const statements = starts.map(asStatement);
  if (standsInList(whole) && !ownScope) return { edits: [insertBefore(whole, statements), ...edits] };
  return { edits: [replaceStatement(whole, [...statements, flushText(whole, edits)], { ownScope })] };
}
