/** Reads `if` chains and `switch` statements as decisions. */

import { need } from '../../refusal.ts';
import { canCompleteNormally, jumpsTo } from '../../semantics/flow.ts';
import { declaredBy } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import { conditionOf, elseOf, isPlainIf, standsInList, statementsIn } from '../../syntax/shapes.ts';
import { codeBetween, flushText } from '../../syntax/statements.ts';
import { outcomeOf, type Arm, type Decision } from './decision.ts';

function armOf(body: Node): Arm {
  const statements = statementsIn(body);
  const code = (): string[] => {
    if (body.type !== 'block') return [flushText(body)];
    const [opening, closing] = [body.children[0].range, body.children[body.children.length - 1].range];
    return codeBetween(opening.end, closing.start, statements.at(-1) ?? body);
  };
  return { body: statements, code, outcome: outcomeOf(statements) };
}

export function readIf(statement: Node): Decision {
  const arms: Arm[] = [];
  let rest: Node | undefined = statement;
  for (; rest && isPlainIf(rest); rest = elseOf(rest))
    arms.push({ ...armOf(rest.part('consequence')), test: conditionOf(rest) });
  if (rest) return { statements: [statement], before: [], arms: [...arms, armOf(rest)] };
  // After `if (c) return a;`, a `return b;` is as good as an `else`.
  const { next } = statement;
  const isElse =
    arms.length === 1 &&
    standsInList(statement) &&
    next?.type === 'return_statement' &&
    arms[0].body[0]?.type === next.type;
  return isElse
    ? { statements: [statement, next], before: [], arms: [...arms, armOf(next)] }
    : { statements: [statement], before: [], arms };
}

interface Case {
  /** Absent if one of them is `default`. */
  labels: Node[] | undefined;
  /** The `:` or `->` after the last label. */
  opening: Node;
  statements: Node[];
}

function casesOf(statement: Node): Case[] {
  const cases: Case[] = [];
  for (const group of statement.part('body').namedChildren) {
    need(
      /^(case_statement|switch_block_statement_group|switch_rule)$/.test(group.type) && group.isWritten,
      'it holds more than cases',
    );
    const heads =
      group.type === 'case_statement' ? [group] : group.children.filter(({ type }) => type === 'switch_label');
    const isDefault = heads.some((head) => head.childOfType('default'));
    const values = heads.flatMap((head) => (head === group ? (group.child('value') ?? []) : head.namedChildren));
    const opening = group.children.findLast(({ type }) => type === ':' || type === '->') as Node;
    const previous = cases.at(-1)?.statements.length === 0 ? cases.pop() : { labels: [] };
    const labels = isDefault || !previous?.labels ? undefined : [...previous.labels, ...values];
    cases.push({ labels, opening, statements: group.children.slice(opening.index + 1) });
  }
  return cases;
}

function armOfCase({ labels, opening, statements }: Case, isLast: boolean, owner: Node): Arm {
  const isBreak = (node: Node | undefined): boolean => node?.spelling === 'break ;' && node.startsOutsideMacros;
  const outer = isBreak(statements.at(-1)) ? statements.slice(0, -1) : statements;
  const block = outer.length === 1 && outer[0].type === 'block' ? outer[0] : undefined;
  const inner = block ? statementsIn(block) : outer;
  const body = isBreak(inner.at(-1)) ? inner.slice(0, -1) : inner;
  const last = statements.at(-1);
  need(isLast || opening.type === '->' || (last && !canCompleteNormally(last)), 'one case falls through to the next');
  need(
    !jumpsTo(owner, 'break_statement').some((jump) => body.some((one) => one.holds(jump))),
    'a `break` leaves it from the middle of a case',
  );
  const symbols = outer.filter(({ type }) => type === 'declaration').flatMap(declaredBy);
  const definesMore = outer.some(({ type }) => !/^(block|declaration|;|\w+_statement)$/.test(type));
  need(isLast || !definesMore, 'its cases may share a type or a `using`');
  const isOwn = (use: Node): boolean => use.first > opening.first && use.first <= (last?.last ?? 0);
  need(
    symbols.every(({ name }) =>
      name.tree.named(name.token, owner).every((use) => use.first < name.first || isOwn(use)),
    ),
    'its cases share a variable',
  );
  const code = (): string[] => {
    const end = body.at(-1)?.range.end;
    const stop =
      end === undefined ? undefined : ((body.at(-1)?.next?.isNamed || block) && body.at(-1)?.next?.start) || end;
    return stop === undefined
      ? []
      : codeBetween((block?.children[0] ?? opening).range.end, stop, body[body.length - 1]);
  };
  return { labels, body, code, outcome: outcomeOf(body) };
}

export function readSwitch(statement: Node): Decision {
  const cases = casesOf(statement);
  const isOdd = statement
    .find('case_statement')
    .some((label) => label.enclosing('switch_statement') === statement && label.parent?.parent !== statement);
  need(
    !isOdd &&
      statement
        .find('labeled_statement', 'pattern', 'guard', 'null')
        .every((node) => node.type === 'null' && node.parent?.type !== 'switch_label'),
    'it holds more than cases',
  );
  const arms = cases.map((one, index) => armOfCase(one, index === cases.length - 1, statement));
  const [labelled, fallback] = [
    arms.filter(({ labels }) => labels),
    arms.filter(({ labels, body }) => !labels && body.length > 0),
  ];
  need(labelled.length > 0, 'it has no case');
  return { statements: [statement], before: [], selector: conditionOf(statement), arms: [...labelled, ...fallback] };
}
