/** Adds `using namespace std;`, and drops the `std::`s that it makes needless. */

import { need } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import { mayInheritUnseen } from '../../semantics/inheritance.ts';
import { enclosingClass, lookUp } from '../../semantics/lookup.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { isGlobalName, isNewerStdName, isStdName } from '../../semantics/standard-library.ts';
import { fitsCFunction, isOverloadedForLocales, isOverloadedForNumbers } from '../../semantics/standard/overloads.ts';
import { callOf, isQualified, isQualifiedByStd, libraryWordsOf } from '../../semantics/standard/usage.ts';
import { tokenOf } from '../../semantics/words.ts';
import { replace } from '../../syntax/edits.ts';
import type { Node } from '../../syntax/node.ts';
import type { Range } from '../../syntax/ranges.ts';
import { lastNameOf } from '../../syntax/shapes.ts';
import { removeText } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { thoseAllowed } from '../definitions/definition-attribute.ts';
import { addToPreamble, preambleEnd } from '../definitions/preamble.ts';
import { hasFriendNamed, hasRivalByArguments, hasRivalByUsing } from './rivals.ts';

function needNothingCaptured(program: Program): void {
  for (const { scopes } of [program, ...(program.headers ? [program.headers] : [])]) {
    const rival = [...scopes.file.symbols.values()].find(({ name }) => isStdName(name) || isNewerStdName(name));
    need(!rival, `the program's own \`${rival?.name}\` would compete with the library's`);
  }
  for (const [word, uses] of libraryWordsOf(program)) {
    const plain = uses.filter((use) => !isQualifiedByStd(use));
    const mayChange =
      (isOverloadedForNumbers(word) && (uses.length === 0 || !plain.every(fitsCFunction))) ||
      (isOverloadedForLocales(word) && plain.some((use) => !isQualified(use) && !callOf(use)));
    need(!mayChange, `another overload of \`${word}\` might be chosen`);
    need(plain.length === 0 || !hasRivalByUsing(program, word), `\`${word}\` would be ambiguous`);
  }
}

/** The `std::` before a name, if the name means the same without it. */
function needlessPrefix(std: Node): Range | undefined {
  const { tree, parent, first } = std;
  const [before, colons, name] = [tree.lexemes[first - 1], tree.lexemes[first + 1], tree.lexemes[first + 2]];
  const token = tokenOf(std);
  if (parent?.type !== 'qualified_identifier' || !token || colons.text !== '::' || before?.text === '::')
    return undefined;
  const body = enclosingClass(std);
  const isHidden =
    lookUp(name.text, std) || lookUp(name.text, std, 'type') || (body && mayInheritUnseen(body, name.text, 'value'));
  const isDeclared = parent.field === 'name' || parent.field === 'declarator' || std.enclosing('using_declaration');
  // Without its prefix, a call also finds the functions that come with its arguments' types.
  const program = programOf(std);
  const hasRival = hasFriendNamed(program, name.text) || hasRivalByArguments(program, lastNameOf(parent) ?? parent);
  const isOtherInC = isGlobalName(name.text) && !callOf(lastNameOf(parent) ?? parent);
  const isKept = isHidden || isDeclared || isOtherInC || hasRival || hasRivalByUsing(program, name.text);
  const isPlain = !tree.lexemes[first].invocation && !colons.invocation && !name.invocation;
  return isKept || !isPlain ? undefined : { start: token.start, end: name.start };
}

export function useDirective(program: Program): Rewrite {
  const { tree, text } = program;
  needClearView(program, tree.root);
  needNothingCaptured(program);
  const end = preambleEnd(program);
  const declarations = tree.root.children.filter(
    ({ spelling, type }) => type === 'using_declaration' && /^using std :: \w+ ;$/.test(spelling),
  );
  const prefixes = tree.named('std').flatMap((std) => (std.start > end && needlessPrefix(std)) || []);
  const lastDeclaration = declarations.findLast((one) => one.end <= end);
  const directive = 'using namespace std;';
  const edits = [
    lastDeclaration ? replace(lastDeclaration.range, directive) : addToPreamble(program, [directive]),
    ...declarations.filter((one) => one !== lastDeclaration).map((one) => removeText(text, one.range)),
    ...thoseAllowed(
      program,
      prefixes.map((prefix) => replace(prefix, '')),
    ),
  ];
  return { edits, liberties: ['directives'] };
}
