/** Where a constant's name and its value can stand for each other. The name has an address, and the value has none. */
import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { accessOf } from '../../semantics/access.ts';
import { isInConstantExpression } from '../../semantics/compile-time.ts';
import { mentionsOf } from '../../semantics/mentions.ts';
import { meaningOf } from '../../semantics/names.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { isStandardName } from '../../semantics/standard-library.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isScalar } from '../../semantics/types.ts';
import { isWordUsed } from '../../semantics/words.ts';
import type { Node } from '../../syntax/node.ts';
import { lastNameOf, outermostFunction, withParentheses } from '../../syntax/shapes.ts';

/** Library functions that hand back, or keep, a reference to an argument. */
const KEEPS_REFERENCE = /^(min|max|minmax|clamp|c?ref|tie|forward\w*|move|addressof|as_const)$/;
/** Library functions that hand their arguments to a constructor. */
const CONSTRUCTS = /emplace|^make_|^construct/;

function referencesOf({ tree, headers }: Program): Node[] {
  return [tree, headers?.tree ?? []]
    .flat()
    .flatMap((one) => one.ofType('reference_declarator', 'abstract_reference_declarator'));
}

/** A class with a member that is a reference, or a `pair<const int&, int>`, keeps the address of what it is given. */
const hasReferenceHolders = memo((program: Program): boolean =>
  referencesOf(program).some(
    (reference) =>
      (reference.parent?.type === 'field_declaration' && reference.find('function_declarator').length === 0) ||
      reference.parent?.parent?.type === 'template_argument_list',
  ),
);

const hasReferenceTemplateParameters = memo((program: Program): boolean =>
  referencesOf(program).some((reference) => reference.enclosing('template_parameter_list')),
);

function isCopiedBy(call: Node | undefined): boolean {
  const callee = lastNameOf(call);
  if (!callee || meaningOf(callee) !== 'outside' || !isStandardName(callee.token, 'cpp')) return false;
  return (
    !KEEPS_REFERENCE.test(callee.token) && !(CONSTRUCTS.test(callee.token) && hasReferenceHolders(programOf(callee)))
  );
}

/** `sizeof` evaluates its operand only if that is an array of variable length. */
const hasEffectInSizeof = memo(({ tree }: Program): boolean =>
  tree
    .ofType('sizeof_expression')
    .some((size) => size.find('update_expression', 'assignment_expression', 'call_expression').length > 0),
);

/** Refuses unless the constant's value would do as well as its name. */
export function needValueOnly(use: Node, isZero: boolean): void {
  const program = programOf(use);
  const { parent } = withParentheses(use);
  const isUnevaluated =
    use.enclosing('decltype') || /typeof/.test(lastNameOf(use.enclosing('call_expression'))?.token ?? '');
  need(!isUnevaluated && parent?.type !== 'qualified_identifier', 'it is used as more than a value');
  need(
    !use.enclosing('template_argument_list') || !hasReferenceTemplateParameters(program),
    'its address may be taken',
  );
  const makesLengthVariable =
    program.language === 'c' && use.enclosing('array_declarator', 'abstract_array_declarator');
  need(!makesLengthVariable || !hasEffectInSizeof(program), '`sizeof` would no longer evaluate its operand');
  const call = parent?.type === 'argument_list' ? parent.parent : undefined;
  // The parser takes the `N` of `v(N)` and `bitset<N>` for a type.
  const isReadAsType = use.type === 'type_identifier';
  need(!isZero || !(call || isReadAsType), 'a literal zero could be taken for a null pointer');
  if (parent?.type === 'initializer_list' || (isReadAsType && !use.enclosing('template_argument_list')))
    need(!hasReferenceHolders(program), 'its address may be taken');
  else need(isReadAsType || accessOf(use) === 'read' || isCopiedBy(call), 'its address may be taken');
}

/** Where a variable may stand for a literal, even if the language does not take it for a constant. */
export function takesVariable(literal: Node): boolean {
  const isInList = literal.enclosing('initializer_list') !== undefined;
  return outermostFunction(literal) !== undefined && !isInList && !isInConstantExpression(literal);
}

/** Whether nothing can tell a constant's name from this literal: no `&&`, deduced type or overloaded operator. */
export function takesName(literal: Node): boolean {
  const { parent } = literal;
  const program = programOf(literal);
  // A clause such as `default(none)` would have to list the name.
  if (!parent || ['omp', 'acc'].some((word) => mentionsOf(program, word).length > 0)) return false;
  if (parent.type === 'array_declarator') return true;
  if (/^(binary|assignment)_expression$/.test(parent.type))
    return parent.namedChildren.every((operand) => isScalar(typeOf(operand))) || !isWordUsed(program, 'operator');
  if (parent.type === 'init_declarator')
    return parent.child('declarator')?.type !== 'reference_declarator' && !isDeducedExactly(parent.parent);
  return (
    parent.type === 'return_statement' &&
    !isDeducedExactly(parent.enclosing('function_definition', 'lambda_expression'))
  );
}

/** `decltype(auto)` tells a name from its value, and from the name in parentheses. */
export function isDeducedExactly(declaration: Node | undefined): boolean {
  const head = [declaration?.child('type'), declaration?.child('declarator')];
  return head.some((part) => part?.spelling.includes('decltype'));
}
