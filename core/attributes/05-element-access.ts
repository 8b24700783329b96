import { C_AND_CPP } from '../languages.ts';
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { interfere } from '../semantics/effects.ts';
import { knownUsesOf, symbolOf } from '../semantics/names.ts';
import { locatorsOf } from '../semantics/places.ts';
import { programOf, type Program } from '../semantics/program.ts';
import { isDeclaredWith, type NamedSymbol } from '../semantics/symbols.ts';
import { typeOf } from '../semantics/type-of.ts';
import { elementOf, isIntegral, isNumber, promoted } from '../semantics/types.ts';
import { hasUnreadHeaders, needNoUnseenMacros } from '../semantics/unseen-macros.ts';
import { isWordUsed } from '../semantics/words.ts';
import { infix, operandText, POSTFIX, precedenceOfOperator, replaceExpression, UNARY } from '../syntax/expressions.ts';
import type { Node } from '../syntax/node.ts';
import { indexOf, lastNameOf, outermostFunction, withoutParentheses, withParentheses } from '../syntax/shapes.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';

const SUM = precedenceOfOperator('+');

/** `base + a - b`, with the operators in the terms' parents. */
interface Offset {
  base: Node;
  terms: Node[];
}

function isSum(node: Node | undefined): boolean {
  return node?.type === 'binary_expression' && /^[-+]$/.test(node.operator);
}

function isBuiltIn(node: Node | undefined): boolean {
  return elementOf(typeOf(node)) !== undefined;
}

function offsetIn(expression: Node): Offset {
  const sum = withoutParentheses(expression);
  const [left, right] = isSum(sum) && sum.children[1].isWritten ? sum.namedChildren : [];
  if (!left || !right || !isBuiltIn(left) || isBuiltIn(right)) return { base: sum, terms: [] };
  const { base, terms } = offsetIn(left);
  return { base, terms: [...terms, right] };
}

const mayOverloadSum = memo((program: Program): boolean => {
  const trees = [program.tree, ...(program.headers ? [program.headers.tree] : [])];
  const operators = trees.flatMap((tree) => tree.ofType('operator_name', 'operator_cast'));
  return (
    hasUnreadHeaders(program) || operators.some((one) => one.type === 'operator_cast' || one.spelling.endsWith(' +'))
  );
});

function needFormsAgree(site: Node, { base, terms }: Offset): void {
  const program = programOf(site);
  const element = elementOf(typeOf(base));
  need(element, "the operand's type is not known");
  need(element.kind !== 'void' && element.kind !== 'function', 'the operand has no elements');
  need(outermostFunction(site), 'it is part of a constant or a static initialiser');
  needNoUnseenMacros(site);
  const mayOverload = program.language === 'cpp' && !terms.every((term) => isIntegral(typeOf(term)));
  need(!mayOverload || !mayOverloadSum(program), 'the index may have its own `+`');
  const isArray = typeOf(base).kind === 'array';
  // C++17 evaluates `a` before `i` in `a[i]`, but not in `a + i`.
  const locators = isArray ? locatorsOf(base) : [base];
  const isOrdered = locators.some((locator) => terms.some((term) => interfere(locator, term)));
  need(!isOrdered, 'the order of evaluation matters');
  if (!isArray) return;
  const symbol = symbolOf(base);
  const isTemporary = locators.some((locator) => typeOf(locator).kind === 'class' || typeOf(locator).kind === 'array');
  need(base.type.includes('string') || !isTemporary, 'the array may be a temporary');
  need(!symbol || !isDeclaredWith(symbol, 'register'), 'a `register` array has no address');
  const isPacked = ['packed', '__packed__', 'pack'].some((word) => isWordUsed(program, word));
  need(!isPacked || (symbol && symbol.kind !== 'field'), 'the array may be a packed member');
}

function toPointer(subscript: Node): Rewrite {
  const [base, index] = [subscript.part('argument'), indexOf(subscript)];
  need(index && index.type !== 'initializer_list', 'the index is not one expression');
  needFormsAgree(subscript, { base, terms: [index] });
  const isFirst = index.token === '0' && index.startsOutsideMacros;
  const address = isFirst ? base.text : infix(base.text, '+', operandText(index, SUM + 1), subscript);
  const pointer = isFirst ? address : `(${address})`;
  const { parent } = withParentheses(subscript);
  const operator = parent?.isWritten ? parent.children.find((child) => !child.isNamed) : undefined;
  if (parent?.type === 'field_expression' && operator?.type === '.' && operator.isWritten) {
    const text = `${pointer}->${parent.tree.text.slice(operator.end, parent.end).trimStart()}`;
    return { edits: [replaceExpression(parent, text, POSTFIX)] };
  }
  if (parent && isAddress(parent) && operator?.isWritten && hasPlainAddress(subscript) && !isFirst)
    return { edits: [replaceExpression(parent, address, SUM)] };
  return { edits: [replaceExpression(subscript, `*${pointer}`, UNARY)] };
}

function isAddress(node: Node | undefined): boolean {
  return node?.type === 'pointer_expression' && node.operator === '&';
}

/** A C++ class can overload `&`. */
function hasPlainAddress(element: Node): boolean {
  return element.tree.language === 'c' || !/^(class|enum|unknown)$/.test(typeOf(element).kind);
}

function elementText(site: Node, offset: Offset): string {
  needFormsAgree(site, offset);
  const { base, terms } = offset;
  const isAlone = terms.length === 1 && terms[0].parent?.operator === '+';
  // `p + u - 1` steps back where the unsigned `u - 1` wraps round.
  const isSigned = (term: Node): boolean => isNumber(promoted(typeOf(term)), 'int', 'long', 'long long', 'ptrdiff_t');
  need(isAlone || terms.every(isSigned), 'the index could wrap round');
  const index = terms.reduce((text, term) => {
    const sign = term.parent?.operator ?? '+';
    if (text) return infix(text, sign, term.text, site);
    const inner = withoutParentheses(term);
    if (sign === '-') return `-${operandText(inner, POSTFIX)}`;
    return isAlone && inner.isWritten && inner.type !== 'comma_expression' ? inner.text : term.text;
  }, '');
  return `${operandText(base, POSTFIX)}[${index || '0'}]`;
}

function toIndex(site: Node, offset: Offset): Rewrite {
  const element = elementText(site, offset);
  if (site.type === 'pointer_expression') return { edits: [replaceExpression(site, element, POSTFIX)] };
  if (isSum(site)) {
    need(isNumber(elementOf(typeOf(offset.base)) ?? typeOf(site)), 'the elements are not numbers');
    return { edits: [replaceExpression(site, `&${element}`, UNARY)] };
  }
  const member = site.tree.text.slice(site.children[1].end, site.end).trimStart();
  return { edits: [replaceExpression(site, `${element}.${member}`, POSTFIX)] };
}

const isIndexedSomewhere = memo((symbol: NamedSymbol): boolean =>
  knownUsesOf(symbol).some(({ parent, field }) => {
    if (parent?.type === 'subscript_expression') return field === 'argument';
    return parent && isSum(parent) && withParentheses(parent).parent?.type === 'pointer_expression';
  }),
);

/** Without an offset, `*p` reads an element only if `p` leads to several. */
function isElement(access: Node, { base, terms }: Offset): boolean {
  if (terms.length > 0 || typeOf(base).kind === 'array') return true;
  const symbol = access.type === 'pointer_expression' && isBuiltIn(base) ? symbolOf(base) : undefined;
  return symbol !== undefined && isIndexedSomewhere(symbol);
}

function indexSite(subscript: Node): Site | undefined {
  const { kind } = typeOf(subscript.child('argument'));
  const bracket = (subscript.child('indices') ?? subscript).childOfType('[');
  if (!/^(array|pointer|unknown)$/.test(kind) || !subscript.isWritten || !bracket?.isWritten) return undefined;
  const role = isAddress(subscript.parent) ? 'address' : indexOf(subscript)?.token === '0' ? 'first' : 'element';
  return { start: subscript.start, end: subscript.end, value: 'index', role, rewrite: () => toPointer(subscript) };
}

function pointerSite(node: Node, offset: Offset, role: string): Site | undefined {
  const operator = node.children.find((child) => !child.isNamed);
  if (!node.isWritten || !operator?.isWritten) return undefined;
  return { start: node.start, end: node.end, value: 'pointer', role, rewrite: () => toIndex(node, offset) };
}

function siteAt(node: Node): Site | undefined {
  if (node.type === 'subscript_expression') return indexSite(node);
  if (node.type === 'binary_expression') {
    // Elsewhere `a + n` is a position, not a way to reach an element.
    const call = node.parent?.type === 'argument_list' ? node.parent.parent : undefined;
    const offset = /^f?scanf$/.test(lastNameOf(call)?.token ?? '') ? offsetIn(node) : undefined;
    return offset?.terms.length ? pointerSite(node, offset, 'address') : undefined;
  }
  const argument = /^(\*|->)$/.test(node.operator) ? node.child('argument') : undefined;
  const offset = argument && offsetIn(argument);
  if (!offset || !isElement(node, offset)) return undefined;
  return pointerSite(node, offset, offset.terms.length > 0 ? 'element' : 'first');
}

export const elementAccess: Attribute = {
  id: 5,
  name: 'element-access',
  languages: C_AND_CPP,
  values: ['index', 'pointer'],
  sites: ({ tree }) =>
    tree
      .ofType('subscript_expression', 'pointer_expression', 'field_expression', 'binary_expression')
      .flatMap((node) => siteAt(node) ?? []),
};
