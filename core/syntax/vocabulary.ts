import type { Language } from '../languages.ts';

/** The three grammars name some of the same things differently. Attributes see only the names on the right. */
const C_TYPES = { compound_statement: 'block', for_range_loop: 'for_each_statement' };

const JAVA_TYPES = {
  array_access: 'subscript_expression',
  array_initializer: 'initializer_list',
  binary_integer_literal: 'number_literal',
  boolean_type: 'primitive_type',
  character_literal: 'char_literal',
  compact_constructor_declaration: 'function_definition',
  constant_declaration: 'field_declaration',
  constructor_body: 'block',
  constructor_declaration: 'function_definition',
  decimal_floating_point_literal: 'number_literal',
  decimal_integer_literal: 'number_literal',
  enhanced_for_statement: 'for_each_statement',
  field_access: 'field_expression',
  floating_point_type: 'primitive_type',
  formal_parameter: 'parameter_declaration',
  formal_parameters: 'parameter_list',
  hex_floating_point_literal: 'number_literal',
  hex_integer_literal: 'number_literal',
  integral_type: 'primitive_type',
  local_variable_declaration: 'declaration',
  method_declaration: 'function_definition',
  method_invocation: 'call_expression',
  null_literal: 'null',
  object_creation_expression: 'new_expression',
  octal_integer_literal: 'number_literal',
  program: 'translation_unit',
  // Also where it is an expression: see `isStatement`.
  switch_expression: 'switch_statement',
  ternary_expression: 'conditional_expression',
  void_type: 'primitive_type',
};

export const TYPE_NAMES: Record<Language, Partial<Record<string, string>>> = {
  c: C_TYPES,
  cpp: C_TYPES,
  java: JAVA_TYPES,
};

/** So the thing before `.` or `[`, and an operator's only operand, is the `argument` in every language. */
export const FIELD_NAMES = new Map([
  ['object', 'argument'],
  ['array', 'argument'],
  ['operand', 'argument'],
  ['init', 'initializer'],
]);

export const NAME_TYPES = new Set([
  'identifier',
  'field_identifier',
  'type_identifier',
  'namespace_identifier',
  'statement_identifier',
]);

/** Kept as leaves, whatever the grammar puts inside them. */
export const LEAF_TYPES = new Set([
  ...NAME_TYPES,
  'number_literal',
  'string_literal',
  'raw_string_literal',
  'char_literal',
  'primitive_type',
  'null',
]);
