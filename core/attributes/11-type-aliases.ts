import { need } from '../refusal.ts';
import { showsCpp11 } from '../semantics/dialect.ts';
import { symbolOf } from '../semantics/names.ts';
import { programOf, type Program } from '../semantics/program.ts';
import type { NamedSymbol } from '../semantics/symbols.ts';
import type { Declared } from '../syntax/declarations.ts';
import { replace, type Edit } from '../syntax/edits.ts';
import { operandText, POSTFIX, replaceExpression, UNARY } from '../syntax/expressions.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf } from '../syntax/shapes.ts';
import type { Rewrite } from './attribute.ts';
import { adoptAliases } from './definitions/adopt-aliases.ts';
import { definitionAttribute, oneLine, type Definition } from './definitions/definition-attribute.ts';
import { isUnused, spellOut } from './definitions/spell-out.ts';

function isAlias({ kind, scope, declarations: [{ declaration }] }: NamedSymbol): boolean {
  const isOwn = declaration.tree === scope.node.tree && declaration.isWritten && declaration.startsOutsideMacros;
  if (kind !== 'type' || scope.kind === 'class' || !isOwn || declaration.parent?.type === 'template_declaration')
    return false;
  // `typedef struct { ... } Name` defines a type: there is nothing to spell out.
  return /^(type_definition|alias_declaration)$/.test(declaration.type) && !declaration.child('type')?.child('body');
}

/** The type, if it is a specifier alone, which can stand wherever the alias does. */
function specifierOf({ declaration, declarator, name }: Declared): Node | undefined {
  const type = declaration.child('type');
  if (declaration.type === 'alias_declaration') return type?.children.length === 1 ? type.children[0] : undefined;
  const isPlain =
    declarator === name && declaration.namedChildren.every((part) => part === type || part.field === 'declarator');
  return isPlain ? type : undefined;
}

function editFor(use: Node, specifier: Node): Edit {
  const text = oneLine(specifier.text);
  const { parent, field, tree } = use;
  need(
    parent && !/^(destructor_name|using_declaration|field_initializer)$/.test(parent.type),
    'it is used as more than a type',
  );
  need(
    field !== 'name' && field !== 'declarator' && parent.type !== 'sized_type_specifier',
    'it is used as more than a type',
  );
  const isOneName = /^(template_type|qualified_identifier|type_identifier|primitive_type)$/.test(specifier.type);
  if (field === 'function' && !isOneName) {
    const [value, ...others] = argumentsOf(parent);
    need(
      value && others.length === 0 && parent.parent?.type !== 'expression_statement',
      'its type cannot be written as a call',
    );
    const edit = replaceExpression(parent, `(${text})${operandText(value, POSTFIX)}`, UNARY);
    need(
      tree.named(use.token, value).length === 0 && parent.parent?.type !== 'sizeof_expression',
      'its type cannot be written as a call',
    );
    return edit;
  }
  const isConversion = /^\( [^*&]|^\{/.test(
    tree.lexemes
      .slice(use.last + 1, use.last + 3)
      .map((next) => next.text)
      .join(' '),
  );
  const needsName = field === 'scope' || isConversion || parent.type === 'base_class_clause';
  // In `Result ::Class::method()`, the `::` would join the two types.
  const mayJoin = field === 'scope' && text.startsWith('::');
  need((isOneName || !needsName) && !mayJoin, 'its type cannot be written there');
  const wouldFuse = text.endsWith('>') && tree.text[use.end] === '>' && !showsCpp11(programOf(use));
  return replace(use.range, wouldFuse ? `${text} ` : text);
}

function dissolve(symbol: NamedSymbol): Rewrite {
  const [declared] = symbol.declarations;
  const specifier = specifierOf(declared);
  const isTagDeclared = specifier?.type.endsWith('_specifier') && specifier.child('name');
  // `typedef struct node Node;` may be what first declares the tag for the whole file.
  const tag = isTagDeclared ? symbolOf(specifier?.child('name')) : undefined;
  need(!isTagDeclared || tag, 'it also declares its `struct`');
  return spellOut(symbol, specifier ?? declared.name, (use) => {
    need(
      specifier && !/decltype|typeof/.test(specifier.spelling),
      'it stands for a pointer, an array, a function or a qualified type',
    );
    return editFor(use, specifier);
  });
}

function definitionsOf({ scopes }: Program): Definition[] {
  return scopes.symbols.filter(isAlias).map((symbol) => {
    const [{ declaration }] = symbol.declarations;
    const { start, end, text } = declaration;
    return {
      start,
      end,
      name: symbol.name,
      text: oneLine(text),
      loss: () => (isUnused(symbol) ? `the unused alias \`${symbol.name}\`` : undefined),
      dissolve: () => dissolve(symbol),
    };
  });
}

export const typeAliases = definitionAttribute({ id: 11, name: 'type-aliases', definitionsOf, adopt: adoptAliases });
