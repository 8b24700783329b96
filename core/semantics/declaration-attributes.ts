/** Attributes and annotations, which can make a declaration do more than it says. */
import type { Node } from '../syntax/node.ts';
import { lastNameOf } from '../syntax/shapes.ts';

export const ATTRIBUTE_NODES = [
  'attribute_specifier',
  'attribute_declaration',
  'alignas_qualifier',
  'ms_declspec_modifier',
];

/** These describe a declaration to other tools, and change neither its code nor what the compiler accepts in it. */
const DESCRIPTIVE_ANNOTATIONS =
  /^(Override|Nullable|Non[Nn]ull|NotNull|CheckForNull|(Parameterized|Repeated)?Test|DisplayName|(Before|After)(Each|All|Class)?)$/;

/** In C and C++, anywhere in it. */
export function hasAttribute(node: Node): boolean {
  return node.find(...ATTRIBUTE_NODES).length > 0;
}

/** Lombok's `@Cleanup` and `@SneakyThrows` rewrite what they stand on, and `@SuppressWarnings` covers only that. */
export function hasActiveAnnotation(declaration: Node): boolean {
  const annotations = declaration.childOfType('modifiers')?.find('annotation', 'marker_annotation') ?? [];
  return annotations.some((annotation) => !DESCRIPTIVE_ANNOTATIONS.test(lastNameOf(annotation)?.token ?? ''));
}

/** Whether the declaration of a variable has either. */
export function isDecorated(declaration: Node): boolean {
  return hasActiveAnnotation(declaration) || hasAttribute(declaration);
}
