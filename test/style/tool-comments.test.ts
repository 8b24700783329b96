import { describe, expect, it } from 'vitest';
import { comments } from '../../core/attributes/25-comments.ts';
import { rewriteAll } from '../../core/style/restyle.ts';

const around = (comment) => `int f(int x) {\n  ${comment}\n  return x;\n}\n`;
const restyled = (text, to) => rewriteAll({ text, language: 'cpp' }, comments, to).text;

it.each([
  '/*!re2c\n  [0-9] { return 1; }\n  */',
  '/*!max:re2c*/',
  '/*@ assert x > 0; */',
  '//@ assert x > 0;',
  '/*[clinic input]\n  f\n  [clinic start generated code]*/',
  '/*<bind>*/',
  '//#if FAST',
  '/*%% rules */',
  '/*$off*/',
  '//{{AFX_DATA_INIT(Dialog)',
  '//! [snippet]',
  '// [[[cog\n  // cog.outl("x++;")\n  // ]]]',
  '// expected-warning {{unused}}',
  '/* no break */',
  '// region Setup\n  x++;\n  // endregion',
  '// vim: set sw=2:',
])('a tool may read %j, so it stays', (comment) => {
  for (const to of comments.values) expect(restyled(around(comment), to)).toBe(around(comment));
});

it.each([
  '/* my own words: no break, no CR to NL */',
  '// small values fall through to the end',
  '// region of interest',
  '// vi: the vertex that is visited',
  '// Local Variables: x and y',
  '/*! Doubles it. */',
  '//@author someone',
  '//----- main part -----',
  '/*==========*/',
  '//-> and back',
  '//++x;',
  '//~ x = 0;',
])('%j is for people, so it can go', (comment) => {
  expect(restyled(around(comment), 'none')).toBe('int f(int x) {\n  return x;\n}\n');
});

it('any words about falling through are a directive before a case', () => {
  const text = around('switch (x) {\n  case 1: x++; // we fall through on purpose\n  default: x++;\n  }');
  expect(restyled(text, 'none')).toBe(text);
});

it('prose under a directive that is switched off can go', () => {
  expect(restyled('//#define FAST\n// by me\nint x;\n', 'none')).toBe('//#define FAST\nint x;\n');
});

describe.each(['\u00a0', '\u0085'])('%j, which may be half of a character,', (byte) => {
  it('stays at the end of a comment', () => {
    expect(restyled(`int x; // a\u0082${byte}\n`, 'block')).toBe(`int x; /* a\u0082${byte} */\n`);
    expect(restyled(`int x; /* a\u0082${byte} */\n`, 'line')).toBe(`int x; // a\u0082${byte}\n`);
  });

  it('stays at the start of a line of one', () => {
    expect(restyled(`/* a\n${byte}* b */\n`, 'line')).toBe(`// a\n// ${byte}* b\n`);
  });
});
