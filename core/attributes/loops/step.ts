import { need } from '../../refusal.ts';
import { effectsOf, isSelfContained, mayHaveDestructor } from '../../semantics/effects.ts';
import { needSameUsingsAt } from '../../semantics/local-usings.ts';
import { programOf } from '../../semantics/program.ts';
import { needNoUnseenMacros } from '../../semantics/unseen-macros.ts';
import type { Node } from '../../syntax/node.ts';
import type { Range } from '../../syntax/ranges.ts';

/** From the keyword to the closing parenthesis. */
export function headOf(loop: Node): Range {
  const closing = loop.tree.lexemes[loop.part('body').first - 1];
  need(!closing.invocation, 'part of it comes from a macro');
  return { start: loop.start, end: closing.end };
}

/** Refuses unless a loop's step means the same at `place`, in the body, as it does once the body has been left. */
export function needSameStepAt(step: Node, place: Node, loop: Node): void {
  const { opened } = programOf(loop).scopes;
  const end = place.type === 'block' ? place.children[place.children.length - 1] : place;
  needSameUsingsAt(step, loop.part('body').holds(step) ? loop : end);
  for (let holder: Node | undefined = place; holder && holder !== loop; holder = holder.parent) {
    if (holder.type.startsWith('try_') || holder.type === 'synchronized_statement') {
      const runsCodeOnExit = holder.type !== 'try_statement' || holder.childOfType('finally_clause');
      const { mayFail, isOpaque } = effectsOf(step);
      need(!runsCodeOnExit && !mayFail && !isOpaque, 'a `continue` leaves a `try` or `synchronized` block');
    }
    for (const symbol of opened.get(holder)?.symbols.values() ?? []) {
      needNoUnseenMacros(step);
      need(step.tree.named(symbol.name, step).length === 0, `the body declares its own \`${symbol.name}\``);
      need(
        !mayHaveDestructor(symbol) || isSelfContained(step),
        `the destructor of \`${symbol.name}\` could see the step`,
      );
    }
  }
}
