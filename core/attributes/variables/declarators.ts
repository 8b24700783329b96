/** A declaration as text: the specifiers that its declarators share, and each declarator. */
import { need } from '../../refusal.ts';
import { isDecorated } from '../../semantics/declaration-attributes.ts';
import { meaningOf } from '../../semantics/names.ts';
import { programOf } from '../../semantics/program.ts';
import { isStandardName } from '../../semantics/standard-library.ts';
import { hasUnreadHeaders, needNoUnseenMacros } from '../../semantics/unseen-macros.ts';
import { declaredBy, type Declared } from '../../syntax/declarations.ts';
import { replace, type Edit } from '../../syntax/edits.ts';
import { indentationAt, reindent } from '../../syntax/lines.ts';
import { mannerOf } from '../../syntax/manner.ts';
import type { Node } from '../../syntax/node.ts';
import type { Range } from '../../syntax/ranges.ts';
import { standsInList } from '../../syntax/shapes.ts';
import { removeText, replaceStatement } from '../../syntax/statements.ts';

/** Capitals, or a usual name for a deduced type. */
const MACRO_FOR_TYPE = /^([A-Z_\d]+|let|var|val|\w*auto\w*)$/;

/** The user typed the whole statement, so it is not one that a macro supplies. */
export function isOwnDeclaration(declaration: Node): boolean {
  const end = declaration.children[declaration.children.length - 1];
  return declaration.isWritten && end.type === ';' && end.startsOutsideMacros;
}

export function specifiersOf(declaration: Node): Node[] {
  return declaration.children.slice(0, declaredBy(declaration)[0]?.declarator.index);
}

export function flushSlice(node: Node, { start, end }: Range): string {
  const { text, language } = node.tree;
  return reindent(text.slice(start, end), language, indentationAt(text, node.start), '');
}

/** From the declarator to its `,` or `;`, so with any width or initialiser. */
export function extentOf({ declarator }: Declared): Range {
  let last = declarator;
  while (last.next && last.next.type !== ',' && last.next.type !== ';') last = last.next;
  need(last.next?.startsOutsideMacros, 'part of it comes from a macro');
  return { start: declarator.range.start, end: last.range.end };
}

export function declaratorText(declared: Declared): string {
  return flushSlice(declared.declaration, extentOf(declared));
}

/** The declarator without its initialiser. */
export function bareText({ declarator, declaration, initializer }: Declared): string {
  const last = initializer?.previous?.type === '=' ? initializer.previous.previous : undefined;
  return flushSlice(declaration, { start: declarator.range.start, end: (last ?? declarator).range.end });
}

/** Refuses unless the specifiers give each declarator the same type however many times they are written. */
export function needSharableSpecifiers(declaration: Node): void {
  const program = programOf(declaration);
  const declared = declaredBy(declaration);
  need(!declaration.child('type')?.child('body'), 'the declaration also defines its type');
  need(!isDecorated(declaration), 'the declaration has an attribute or an annotation');
  const isUnnamed = ({ previous }: Node): boolean => !declared.some(({ declarator }) => declarator === previous);
  need(!declaration.find('bitfield_clause').some(isUnnamed), 'a bit-field has no name');
  need(!declaration.childOfType('gnu_asm_expression'), 'the declaration has an `asm` label');
  for (const specifier of specifiersOf(declaration)) {
    needNoUnseenMacros(specifier);
    const isComputed = /\b_*typeof/.test(specifier.spelling) || specifier.find('lambda_expression').length > 0;
    need(!isComputed, 'the type is computed');
    const hidden = declared.find(({ name }) => declaration.tree.named(name.token, specifier).length > 0);
    need(!hidden || program.language === 'java', `\`${hidden?.name.token}\` hides a name in its own type`);
    const { token } = specifier;
    const mayBeMacro = specifier.isName && MACRO_FOR_TYPE.test(token) && !isStandardName(token, program.language);
    need(
      !mayBeMacro || !hasUnreadHeaders(program) || meaningOf(specifier) !== 'outside',
      `\`${token}\` may be a macro from a header that was not found`,
    );
  }
}

/** A declaration of these declarators with the specifiers of `model`. */
export function statementText(model: Node, declarators: readonly string[]): string {
  const last = specifiersOf(model).at(-1);
  need(last, 'the declaration has no type');
  const specifiers = flushSlice(model, { start: model.range.start, end: last.end });
  // `int* p` keeps its look only while it stands alone.
  const hugsType = /^[*&]/.test(model.tree.text[last.end]);
  const [first] = declarators;
  if (declarators.length === 1 && hugsType) return `${specifiers}${first.replace(/^([*&]*)\s*/, '$1 ')};`;
  const tidy = declarators.map((text) => text.replace(/^([*&]+) +/, '$1'));
  return `${specifiers} ${tidy.join(`,${mannerOf(model.tree).afterComma}`)};`;
}

/** The declaration with each declarator as `textOf` gives it, without those for which it gives nothing, then `after`. */
export function withDeclarators(
  declaration: Node,
  textOf: (declared: Declared) => string | undefined,
  after: readonly string[] = [],
): Edit {
  const kept = declaredBy(declaration).flatMap((declared) => textOf(declared) ?? []);
  const statements = [...(kept.length > 0 ? [statementText(declaration, kept)] : []), ...after];
  if (statements.length === 0) return removeText(declaration.tree.text, declaration.range);
  return standsInList(declaration)
    ? replaceStatement(declaration, statements)
    : replace(declaration.range, statements.join(' '));
}
