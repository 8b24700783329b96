/** Adds a target's macros, and writes them wherever they expand to the code that is there. */

import type { Language } from '../../languages.ts';
import { textMemo } from '../../memo.ts';
import { ifPossible, need } from '../../refusal.ts';
import { isWholeProgram } from '../../semantics/linkage.ts';
import { isDirective, sectionsOf } from '../../semantics/macros/directives.ts';
import { Expander } from '../../semantics/macros/expander.ts';
import { MacroTable, parseDefinition, type Macro } from '../../semantics/macros/macro-table.ts';
import { definitionText, isSettled, ownMacros } from '../../semantics/macros/own-macros.ts';
import type { Program } from '../../semantics/program.ts';
import { whyNotAName } from '../../semantics/rename.ts';
import { isGlobalName, isStandardMacro } from '../../semantics/standard-library.ts';
import { firstMisreadToken } from '../../semantics/token-doubts.ts';
import { hasUnreadHeaders } from '../../semantics/unseen-macros.ts';
import { isWordUsed } from '../../semantics/words.ts';
import { insert, replace, type Edit } from '../../syntax/edits.ts';
import { callText } from '../../syntax/expressions.ts';
import { KEYWORDS } from '../../syntax/keywords.ts';
import { tokenize, type Token } from '../../syntax/tokens.ts';
import type { Rewrite } from '../attribute.ts';
import { adoption, thoseAllowed, type Wanted } from './definition-attribute.ts';
import { matchesOf, type Pattern } from './patterns.ts';
import { preambleEnd } from './preamble.ts';

const macroIn = textMemo((text): Macro | false => {
  const tokens = tokenize(`#define ${text}`, 'cpp');
  const [directive, ...others] = sectionsOf(tokens);
  if (!isDirective(directive) || others.length > 0 || !/^[A-Za-z]\w*(?:\( ?(?:\w+ ?(?:, ?\w+ ?)*)?\)| )/.test(text))
    return false;
  const definition = parseDefinition(directive);
  const { body, parameters = [] } = definition;
  const isClosed = ({ kind, text: token }: Token): boolean =>
    kind === 'string' || kind === 'character'
      ? /^(["'])(?:(?!\1)[^\\]|\\.)*\1$/.test(token)
      : !/^(##?|\\|@|`|__VA_\w+|defined)$/.test(token);
  const areDistinct =
    new Set(parameters).size === parameters.length && !/[(,] ?\d/.test(text.slice(0, (body[0]?.start ?? 0) - 8));
  return (
    body.length > 0 &&
    body.every(isClosed) &&
    areDistinct && { ...definition, directive, isFromHeader: false, branch: undefined }
  );
});

/** Compilers' own macros expand to the library's names, so those must keep their meaning. */
function isFree(name: string, program: Program): boolean {
  return name !== 'defined' && !whyNotAName(name, program) && !isWordUsed(program, name) && !isGlobalName(name);
}

/** What the macro expands to, with a hole for each argument, and the macros that this takes. */
function patternOf(macro: Macro, table: MacroTable, language: Language): { pattern: Pattern; needs: Macro[] } {
  const holes = macro.parameters?.map((_, index) => `$${index}`);
  const expander = new Expander(table, language);
  const lexemes = expander.expand(tokenize(macro.name + (holes ? `(${holes.join()})` : ''), language), undefined);
  need(expander.failures.length === 0 && !lexemes.some(({ text }) => table.has(text)), 'it does not expand fully');
  const pattern = lexemes.map(({ text }) => (holes?.includes(text) ? holes.indexOf(text) : text));
  need(holes?.every((_, index) => pattern.includes(index)) ?? true, 'it ignores an argument');
  // A macro for one small token, or one that starts or ends with an argument, would be written in odd places.
  const isTelling = pattern.length > 2 || (!holes && pattern.join('').length > 2);
  need(isTelling && typeof pattern.at(-1) === 'string', 'it would match too much');
  return { pattern, needs: expander.uses[0].macros };
}

/** Below the last line of code, a macro can change the meaning of nothing, whatever the headers hold. */
function appended(program: Program, wanted: readonly Wanted[]): Rewrite {
  const { text, preprocessed } = program;
  const habits = wanted
    .flatMap((one) => (one.isHabit && macroIn(one.text)) || [])
    .filter(({ name }) => !preprocessed.macros.has(name) && !isStandardMacro(name) && !KEYWORDS.cpp.has(name));
  const lines = [...new Map(habits.map((macro) => [macro.name, macro])).values()].map(
    (macro) => `#define ${definitionText(macro)}\n`,
  );
  need(!firstMisreadToken(program) && !/\\\s*$/.test(text), 'the end of the file cannot be read');
  return {
    edits: lines.length > 0 ? [insert(text.length, `\n${lines.join('')}`)] : [],
    liberties: ['directives', 'macro-names'],
  };
}

export function adoptMacros(program: Program, wanted: readonly Wanted[]): Rewrite {
  if (hasUnreadHeaders(program) && isWholeProgram(program)) return appended(program, wanted);
  const { language, preprocessed } = program;
  const end = preambleEnd(program);
  const table = new MacroTable();
  const settled = ownMacros(program).filter((macro) => isSettled(program, macro));
  const own = new Map(settled.map((macro) => [definitionText(macro).replaceAll(' ', ''), macro]));
  const [lines, habits, usable] = [new Map<Macro, string>(), new Set<Macro>(), [] as Macro[]];
  for (const macro of settled) table.define(macro);
  for (const { text, isHabit } of wanted) {
    const macro = macroIn(text);
    const present = macro && own.get(definitionText(macro).replaceAll(' ', ''));
    if (present) usable.push(present);
    if (!macro || table.has(macro.name) || !isFree(macro.name, program)) continue;
    table.define(macro);
    usable.push(macro);
    lines.set(macro, `#define ${text}`);
    if (isHabit) habits.add(macro);
  }

  const needsOf = new Map<Edit, Macro[]>();
  for (const macro of usable) {
    const found = ifPossible(() => patternOf(macro, table, language));
    if (!found || found.pattern.some((part) => typeof part === 'string' && preprocessed.macros.has(part))) continue;
    const from = Math.max(end, ...found.needs.map((one) => (lines.has(one) ? 0 : one.directive.end)));
    for (const match of matchesOf(found.pattern, program, from)) {
      const use = macro.parameters ? callText(macro.name, match.values, program.tree.root) : macro.name;
      needsOf.set(replace(match, use), found.needs);
    }
  }
  const uses = thoseAllowed(program, [...needsOf.keys()], ['macro-names']);
  const added = new Set([...habits, ...uses.flatMap((edit) => needsOf.get(edit) ?? [])]);
  const newLines = [...lines].flatMap(([macro, line]) => (added.has(macro) ? line : []));
  return adoption(
    program,
    newLines,
    [...added].map(({ name }) => name),
    uses,
  );
}
