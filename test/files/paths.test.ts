import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { writeWhole } from '../../files/atomic.ts';
import { needWritable } from '../../files/save.ts';
import { sourcesAt } from '../../files/sources.ts';
import { fillFolder } from '../../files/verify/folders.ts';

const folder = fillFolder(mkdtempSync(join(tmpdir(), 'paths-')), { 'main.c': '', 'authors.csv': '' });
afterAll(() => rmSync(folder, { recursive: true }));

describe('a path through a file', () => {
  const path = join(folder, 'main.c', 'below');

  it('is no input', () => expect(() => sourcesAt(path)).toThrow(`${path}: no such file or folder`));

  it('is no output', () => {
    expect(() => needWritable(path)).toThrow(`${path} can't be written`);
    expect(() => writeWhole(path, '')).toThrow(`${path} could not be written`);
  });
});

it('an output may not be a link to an input', () => {
  const [input, link] = [join(folder, 'authors.csv'), join(folder, 'report.csv')];
  symlinkSync(input, link);
  expect(() => needWritable(link, [input])).toThrow('is an input');
});
