/** Moves a loop or branch into a function of its own. */

import { need } from '../../refusal.ts';
import { accessOf, isPrivate } from '../../semantics/access.ts';
import { isInConstantExpression } from '../../semantics/compile-time.ts';
import { isConstant } from '../../semantics/constants.ts';
import { decaysAt } from '../../semantics/decay.ts';
import { hasActiveAnnotation } from '../../semantics/declaration-attributes.ts';
import { jumpsOut } from '../../semantics/flow.ts';
import { isUnderPragma } from '../../semantics/function-pragmas.ts';
import { ownerOf } from '../../semantics/functions.ts';
import { mayInheritUnseen } from '../../semantics/inheritance.ts';
import { isWholeProgram } from '../../semantics/linkage.ts';
import { enclosingClass } from '../../semantics/lookup.ts';
import { knownUsesOf, meaningOf, symbolOf } from '../../semantics/names.ts';
import { programOf } from '../../semantics/program.ts';
import { whyNotAGlobalName } from '../../semantics/rename.ts';
import { isAutomatic, isDeclaredWith, isLocal, type NamedSymbol } from '../../semantics/symbols.ts';
import { isFinal, typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { declarationText, textOfVariableType, type TypeText } from '../../semantics/type-text.ts';
import { isLibrary, isScalar } from '../../semantics/types.ts';
import { hasUnreadHeaders } from '../../semantics/unseen-macros.ts';
import { isWordUsed } from '../../semantics/words.ts';
import { declaratorChain, hasModifier } from '../../syntax/declarations.ts';
import { insert, replace, type Edit } from '../../syntax/edits.ts';
import { callText, infix, precedenceNeededAt, UNARY } from '../../syntax/expressions.ts';
import { indentationAt, reindent, startsLine } from '../../syntax/lines.ts';
import type { Node } from '../../syntax/node.ts';
import { statementsIn, withLabels } from '../../syntax/shapes.ts';
import { blockText, flushText, replaceStatement } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { withComments } from '../definitions/preamble.ts';
import { loopsCounting } from '../variables/locals.ts';
import { nameOfFunction, needOutsideTry, needPlainFunction, needPortable } from './portable.ts';

const MOST_PARAMETERS = 7;
const NAMES = 'process update compute handle advance evaluate perform examine collect refine'.split(' ');

/** How one of the function's variables gets into the helper. */
interface Passing {
  parameter?: string;
  argument?: string;
  /** Declared anew in the helper, which sets it before it reads it. */
  declaration?: string;
  /** Java hands its new value back. */
  result?: { type: string; name: string };
  edits?: Edit[];
}

function passArray(symbol: NamedSymbol, uses: readonly Node[], text: TypeText): Passing {
  const { name } = symbol;
  const [{ declarator }] = symbol.declarations;
  const sizes = declaratorChain(declarator).flatMap((link) =>
    link.type === 'array_declarator' ? [link.child('size')] : [],
  );
  need(uses.every(decaysAt), `\`${name}\` is used as a whole array`);
  need(
    sizes.slice(0, -1).every((size) => size && isConstant(size)) && text.dimensions.length > 0,
    `the rows of \`${name}\` have no fixed length`,
  );
  return {
    parameter: declarationText({ ...text, dimensions: ['[]', ...text.dimensions.slice(1)] }, name),
    argument: name,
  };
}

/** A parameter is no constant, and nor is its address. */
function mayBeNeededAsConstant(symbol: NamedSymbol, uses: readonly Node[]): boolean {
  const [{ declaration, name }] = symbol.declarations;
  if (name.tree.language === 'java') return isFinal(declaration);
  const type = typeOfSymbol(symbol);
  // `size()` is a constant for such an object, but not for a reference to it.
  const hasConstantMembers =
    name.tree.language === 'cpp' && (type.kind === 'class' || isLibrary(type, 'array', 'bitset', 'span'));
  if (hasConstantMembers && uses.some(isInConstantExpression)) return true;
  if (symbol.kind === 'parameter' || (isAutomatic(symbol) && !type.isConst)) return false;
  // Any conversion may run a `consteval` constructor.
  if (isWordUsed(programOf(name), 'consteval')) return true;
  // A constant needs no capture, and may narrow between braces.
  const isSpecial = (use: Node): boolean =>
    use.type !== 'identifier' || ownerOf(use) !== ownerOf(name) || use.enclosing('initializer_list') !== undefined;
  return uses.some((use) => isSpecial(use) || isInConstantExpression(use));
}

/** Refuses if the function has rights or a place that a new function beside it would not share. */
function needOrdinaryNeighbour(owner: Node, block: Node): void {
  const program = programOf(owner);
  need(!hasActiveAnnotation(owner), "the method's annotation would not cover the helper");
  need(!isUnderPragma(owner), 'a `#pragma` applies to the function');
  if (program.language !== 'cpp') return;
  need(!isWordUsed(program, 'export'), 'the function may be exported from a module');
  const name = nameOfFunction(owner)?.token ?? '';
  const isFriend = [program.tree, program.headers?.tree].some((tree) =>
    tree?.named(name).some((use) => use.enclosing('friend_declaration')),
  );
  const usesUnseenClass = block.find('field_identifier').some((member) => meaningOf(member) === 'doubt');
  const mayBeFriend = hasUnreadHeaders(program) && !hasModifier(owner, 'static') && name !== 'main' && usesUnseenClass;
  need(!isFriend && !mayBeFriend, 'the function may be a friend of a class');
}

/** Under a condition that is a false constant, Java lets code read a variable that has no value. */
function mayHaveConstantCondition(block: Node): boolean {
  const isFixed = (part: Node): boolean => {
    const declared = symbolOf(part)?.declarations[0];
    return declared ? isFinal(declared.declaration) : /^(true|false|[A-Z_\d]{2,})$/.test(part.token);
  };
  const conditions = block
    .find('if_statement', 'conditional_expression')
    .flatMap((one) => one.child('condition') ?? []);
  return conditions.some((condition) => condition.find('identifier', 'true', 'false').some(isFixed));
}

function passingOf(symbol: NamedSymbol, uses: readonly Node[], block: Node, owner: Node): Passing {
  const { name } = symbol;
  const { language } = block.tree;
  const [declared] = symbol.declarations;
  const [type, text] = [typeOfSymbol(symbol), textOfVariableType(symbol)];
  const outerLength =
    text.dimensions.length > 0
      ? declaratorChain(declared.declarator).findLast((link) => link.type === 'array_declarator')
      : undefined;
  const isLocalName = (word: Node): boolean =>
    !outerLength?.child('size')?.holds(word) && owner.holds(symbolOf(word)?.declarations[0].name ?? block.tree.root);
  need(
    !text.names.some(isLocalName) && !isDeclaredWith(symbol, 'register'),
    `the type of \`${name}\` is local to the function`,
  );
  need(!mayBeNeededAsConstant(symbol, uses), `\`${name}\` may be needed as a constant`);
  need(!isLibrary(type, 'va_list', 'jmp_buf', 'sigjmp_buf'), `\`${name}\` may be an array or a pointer`);

  const isUsedElsewhere = knownUsesOf(symbol).length > uses.length + 1;
  const isCounter =
    isUsedElsewhere &&
    isAutomatic(symbol) &&
    symbol.kind === 'variable' &&
    isScalar(type) &&
    isPrivate(symbol) &&
    loopsCounting({ symbol, name: declared.name })?.every((loop) => loop === block || !loop.holds(block));
  if (isCounter) return { declaration: `${declarationText(text, name)};` };
  const isWritten = uses.some((use) => accessOf(use) !== 'read');
  if (language === 'java') {
    // An earlier `case` may have declared it.
    const isInitialised = declared.initializer && declared.declaration.parent?.holds(block);
    const isBare = !declared.initializer && declared.declaration.type === 'declaration';
    const mayBeUnset = isWritten ? !isInitialised : isBare && mayHaveConstantCondition(block);
    need(!mayBeUnset || symbol.kind === 'parameter', `\`${name}\` may not have a value yet`);
    return {
      parameter: declarationText(text, name),
      argument: name,
      result: isWritten ? { type: text.base, name } : undefined,
    };
  }
  if (type.kind === 'array') return passArray(symbol, uses, text);
  const isCopied = !isWritten && isPrivate(symbol) && isScalar(type);
  if (isCopied) return { parameter: declarationText(text, name), argument: name };
  need(text.dimensions.length === 0 && type.kind !== 'unknown', `the type of \`${name}\` is not known`);
  if (language === 'cpp') {
    need(!uses.some((use) => use.enclosing('decltype', 'lambda_expression')), `a lambda uses \`${name}\``);
    return { parameter: declarationText(text, `&${name}`), argument: name };
  }
  const edits = uses.map((use) => {
    need(use.startsOutsideMacros, 'part of it comes from a macro');
    if (use.parent?.type === 'pointer_expression' && use.parent.operator === '&')
      return replace(use.parent.range, name);
    if (use.next?.type === '.' && use.next.isWritten) return replace(use.next, '->');
    return replace(
      use,
      precedenceNeededAt(use) > UNARY || /[/]/.test(block.tree.text[use.start - 1]) ? `(*${name})` : `*${name}`,
    );
  });
  return { parameter: declarationText(text, `*${name}`), argument: `&${name}`, edits };
}

/** The function's own names that the block uses but does not declare. */
function borrowedBy(block: Node, owner: Node): Map<NamedSymbol, Node[]> {
  const uses = block.find('identifier', 'type_identifier').filter((use) => {
    const declared = symbolOf(use)?.declarations[0].name;
    return declared && owner.holds(declared) && !block.holds(declared) && declared !== nameOfFunction(owner);
  });
  return Map.groupBy(uses, (use) => symbolOf(use) as NamedSymbol);
}

function placeHelper(owner: Node, helper: string): Edit {
  const { text, language } = owner.tree;
  const indentation = indentationAt(text, owner.start);
  const code = reindent(helper, language, '', indentation);
  if (language === 'java') return insert(owner.end, `\n\n${indentation}${code}`);
  const { start } = withComments(programOf(owner), owner.range);
  return insert(start, `${code}\n\n${indentation}`);
}

/** Helpers that are extracted together take turns at the free names. */
export function extract(block: Node, owner: Node, turn: number): Rewrite {
  const program = programOf(block);
  const isJava = program.language === 'java';
  needPlainFunction(owner);
  need(ownerOf(block) === owner && withLabels(block) === block, 'it is inside a lambda, or has a label');
  need(
    !block.enclosing('parenthesized_expression', 'switch_rule') && jumpsOut(block).length === 0,
    'a jump leaves the block',
  );
  needPortable(block, owner);
  needOrdinaryNeighbour(owner, block);
  // With no `return` in it, such a block ends in `abort` or loops for ever, and a call would hide that from the compiler.
  const mustNotEnd = owner.child('type')?.token !== 'void' && nameOfFunction(owner)?.token !== 'main';
  need(!mustNotEnd || block !== statementsIn(owner.part('body')).at(-1), 'it never ends');
  needOutsideTry(block);
  need(
    !isJava || block.find('instanceof_expression').every((test) => !test.child('name')),
    'the condition declares a variable',
  );
  const borrowed = [...borrowedBy(block, owner)];
  need(
    borrowed.every(([symbol]) => isLocal(symbol)),
    'it uses a type that is local to the function',
  );
  const passings = borrowed.map(([symbol, uses]) => passingOf(symbol, uses, block, owner));
  const [parameters, values] = [
    passings.flatMap(({ parameter }) => parameter ?? []),
    passings.flatMap(({ argument }) => argument ?? []),
  ];
  const [result, ...others] = passings.flatMap((passing) => passing.result ?? []);
  need(others.length === 0, 'it changes more than one variable');
  need(parameters.length <= MOST_PARAMETERS, 'it needs too many variables');
  const body = isJava ? enclosingClass(block) : undefined;
  const free = NAMES.filter(
    (one) => !whyNotAGlobalName(one, program) && !(body && mayInheritUnseen(body, one, 'method')),
  );
  const name = free[turn % free.length] as string | undefined;
  need(name, 'no name is sure to be free');

  const modifiers = isJava
    ? `private ${hasModifier(owner, 'static') ? 'static ' : ''}`
    : isWholeProgram(program)
      ? ''
      : 'static ';
  const signature = callText(name, parameters.length > 0 || program.language !== 'c' ? parameters : ['void'], block);
  const head = [
    `${modifiers}${result?.type ?? 'void'} ${signature}`,
    ...(owner.childOfType('throws') ? [owner.childOfType('throws')?.text] : []),
  ].join(' ');
  const statements = [
    ...passings.flatMap(({ declaration }) => declaration ?? []),
    flushText(
      block,
      passings.flatMap(({ edits }) => edits ?? []),
    ),
    ...(result ? [`return ${result.name};`] : []),
  ];
  const gap = startsLine(program.text, owner.part('body').start) ? '\n' : ' ';
  const call = callText(name, values, block);
  return {
    edits: [
      placeHelper(owner, head + gap + blockText(statements, block)),
      replaceStatement(block, [`${result ? infix(result.name, '=', call, block) : call};`]),
    ],
    claims: [
      { name, start: 0, end: program.text.length },
      { name: 'helper', start: owner.start, end: owner.end },
    ],
  };
}
