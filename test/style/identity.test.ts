import { describe, expect, it } from 'vitest';
import { analyse } from '../../core/semantics/program.ts';
import { identifyingText } from '../../core/style/identity.ts';

const found = (lines, author?, language = 'cpp', lineEnd = '\n') =>
  identifyingText(analyse({ text: lines.join(lineEnd), language }), author).map(({ line, kind, text }) => [
    line,
    kind,
    text,
  ]);

describe('identifying text', () => {
  it.each(['\n', '\r\n'])('is listed by line, with line ends %j', (lineEnd) => {
    const lines = [
      '/* A solver.',
      ' * Copyright 2020 author7 */',
      '#include "/home/author7/debug.h"',
      '#ifdef MY_LAPTOP',
      'const char *input = "C:\\\\Users\\\\author7\\\\in.txt";',
      '#endif',
      'const char *contact = "author7@example.org";',
    ];
    expect(found(lines, undefined, 'cpp', lineEnd)).toEqual([
      [2, 'comment', '* Copyright 2020 author7 */'],
      [3, 'include', lines[2]],
      [4, 'condition', lines[3]],
      [5, 'string', '"C:\\\\Users\\\\author7\\\\in.txt"'],
      [7, 'string', '"author7@example.org"'],
    ]);
  });

  it('includes a Java package', () => {
    expect(found(['package org.example;', 'class A {}'], 'example', 'java')).toEqual([
      [1, 'package', 'package org.example;'],
    ]);
  });

  it("includes the author's handle, however it is written, once for each spelling", () => {
    const lines = [
      'int redFoxCount;',
      'int n = redFoxCount;',
      'auto s = "REDFOX was here"; ',
      '// ask fox',
      'int reduce;',
    ];
    expect(found(lines)).toEqual([]);
    expect(found(lines, 'red_fox').map(([line, kind]) => [line, kind])).toEqual([
      [1, 'name'],
      [3, 'string'],
      [4, 'comment'],
    ]);
  });

  it('leaves out what anybody writes', () => {
    const lines = [
      '#include <sys/types.h>',
      '#ifndef LIMIT',
      '#define LIMIT 17',
      '#endif',
      '#if defined(LOCAL) || !defined(ONLINE_JUDGE) || __cplusplus > 201103L || HAVE_MMAP',
      'const char *prompt = "Name: %s", *label = "x:\\n"; // sorted by weight',
      '#endif',
    ];
    expect(found(lines, '17')).toEqual([]);
  });
});
