import { expect, it } from 'vitest';
import { surroundings } from '../../files/surroundings.ts';
import { workspace } from '../cli/command.ts';

function project(command, files = {}) {
  const database = JSON.stringify([{ directory: '.', file: 'src/a.c', command }]);
  const { path, ropgen } = workspace({ 'compile_commands.json': database, 'src/a.c': '', ...files });
  return { path, ropgen, of: (name = 'src/a.c') => surroundings()({ path: path(name), language: 'c' }) };
}

it('searches -I before -isystem, and -idirafter last', () => {
  const files = {
    'after/x.h': 'after',
    'after/y.h': 'after',
    'after/z.h': 'after',
    'sys/x.h': 'sys',
    'sys/y.h': 'sys',
  };
  const { headers } = project('cc -idirafter after -isystem sys -Iown src/a.c', { ...files, 'own/x.h': 'own' }).of();
  expect(['x.h', 'y.h', 'z.h'].map((name) => headers(name).text)).toEqual(['own', 'sys', 'after']);
});

it("reads response files, in a circle too, and MSVC's spellings", () => {
  const files = { 'flags.rsp': '/external:I lib /DA=2 /std:c17 @flags.rsp @gone.rsp', 'lib/x.h': 'lib' };
  const { headers, build } = project('cl.exe @flags.rsp src/a.c', files).of();
  expect([headers('x.h').text, build.standard, build.prelude.split('\n')[0]]).toEqual(['lib', 'c17', '#define A 2']);
});

it('turns definitions and forced includes into directives, for a header too', () => {
  const { of, path } = project(`cc -include config.h -DA '-DF(x)=x + 1' -U B src/a.c`, { 'config.h': '' });
  const lines = ['#define A 1', '#define F(x) x + 1', '#undef B', `#include "${path('config.h')}"`];
  expect([of().build.prelude, of('include/a.h').build.prelude]).toEqual([lines.join('\n'), lines.join('\n')]);
});

it.each(['', '[]\n'])('passes over a database that holds %j', (text) => {
  const { of } = project('cc -DA src/a.c', { 'src/compile_commands.json': text });
  expect(of().build.prelude).toBe('#define A 1');
});

it("renames nothing onto the build's macros", () => {
  const { ropgen } = project('cc -DitemCount=3 -include config.h src/a.c', {
    'config.h': '#define lineCount 4\n',
    'src/a.c':
      'int f(int item_count, int line_count, int word_count) { return item_count + line_count + word_count; }\n',
  });
  const { out } = ropgen('rewrite', 'src/a.c', '--attribute', '1', '--to', 'camel', '--no-verify');
  expect(out).toContain('item_count + line_count + wordCount');
});
