import { memo } from '../memo.ts';
import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { lastNameOf } from '../syntax/shapes.ts';
import { ancestorsOf, isScope } from './lookup.ts';
import { programOf, type Program } from './program.ts';
import { isStandardName, isStandardPackage } from './standard-library.ts';
import type { NameSpace, Scope } from './symbols.ts';

const WITHOUT_FIELDS = words(`Object Runnable Callable Comparable Comparator Iterable Iterator Cloneable Serializable
  Closeable AutoCloseable Function BiFunction Supplier Consumer Predicate Exception RuntimeException`);

/** Small interfaces that are often implemented, and all the methods that they add to `Object`'s. */
const METHODS: Partial<Record<string, RegExp>> = {
  AutoCloseable: /^close$/,
  Callable: /^call$/,
  Cloneable: /^$/,
  Closeable: /^close$/,
  Comparable: /^compareTo$/,
  Comparator: /^(compar|reverse|thenComparing|naturalOrder|nulls)/,
  Runnable: /^run$/,
};

/** The packages and classes that a Java file imports from outside the JDK packages that we know. */
export const foreignImports = memo((program: Program): string[] =>
  program.tree
    .ofType('import_declaration')
    .map((node) => node.spelling.replace(/^import (static )?| |;$/g, ''))
    .filter((path) => !isStandardPackage(path.replace(/\.[A-Z*].*/, ''))),
);

/** Whether a Java file names only its own classes and the JDK's. One of the same package needs no import. */
export const usesOnlyKnownClasses = memo((program: Program): boolean => {
  const declared = new Set(program.scopes.symbols.map(({ name }) => name));
  const isKnown = (text: string, [name]: readonly Node[]): boolean => {
    const isClass =
      /^[A-Z]/.test(text) && (/[a-z]/.test(text) || name.type === 'type_identifier' || name.next?.type === '.');
    return !isClass || declared.has(text) || isStandardName(text, 'java') || isLabel(name);
  };
  return (
    foreignImports(program).length === 0 && program.tree.names.entries().every(([text, uses]) => isKnown(text, uses))
  );
});

function isLabel({ parent }: Node): boolean {
  return parent?.type === 'labeled_statement';
}

/** Whether a type name that this file does not declare is the standard library's. */
export function isLibraryType(type: Node): boolean {
  const name = lastNameOf(type)?.token ?? '';
  const program = programOf(type);
  if (!isStandardName(name, program.language)) return false;
  if (program.language === 'java') {
    const path = type.spelling.replace(/ |<.*/g, '');
    const isElsewhere =
      /^(?!java\.)[a-z]/.test(path) || foreignImports(program).some((from) => from.endsWith(`.${name}`));
    return !isElsewhere && /^[A-Z]/.test(name);
  }
  // `decay_t<T>`, `decay<T>::type` and their like may stand for a class of the user's.
  if (/^((value|element|first|second|key|mapped)_)?type$/.test(name) && type.type === 'qualified_identifier')
    return false;
  if (name.endsWith('_t') && lastNameOf(type)?.parent?.type === 'template_type') return false;
  if (type.type === 'qualified_identifier') return /^(:: )?(std|__gnu_\w+) ::/.test(type.spelling);
  return true;
}

/** Whether a base class that we cannot read might give a class a member of this name. */
export function mayInheritUnseen(body: Scope, name: string, space: NameSpace): boolean {
  return ancestorsOf(body).some((base) => {
    if (isScope(base)) return false;
    if (!isLibraryType(base)) return true;
    const { language } = base.tree;
    if (language === 'java' && space === 'value' && WITHOUT_FIELDS.has(lastNameOf(base)?.token ?? '')) return false;
    const methods = language === 'java' && space === 'method' ? METHODS[lastNameOf(base)?.token ?? ''] : undefined;
    return methods instanceof RegExp ? methods.test(name) : isStandardName(name, language);
  });
}
