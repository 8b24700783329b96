import { range } from 'd3-array';
import { expect, it } from 'vitest';
import { foldsOf } from '../../model-server/evaluation/folds.ts';

const project = (author, group) =>
  range(5).map((at) => ({ author, group, path: `${author}/${group}/${at}.c`, text: `${author} ${group} ${at}` }));
const foldsBy = (files, key) =>
  [...Map.groupBy(files, (file) => file[key]).values()].map((alike) => new Set(alike.map(({ fold }) => fold)).size);

it.each(range(5))('keeps each project and assignment in one fold, and spreads each author, with seed %i', (seed) => {
  const files = ['a', 'b', 'c'].flatMap((author) =>
    [`${author}1`, `${author}2`, 'hw'].flatMap((group) => project(author, group)),
  );
  const { tested } = foldsOf(files, seed);
  expect([tested.length, foldsBy(tested, 'group'), foldsBy(tested, 'author')]).toEqual([
    45,
    Array(7).fill(1),
    [3, 3, 3],
  ]);
});

it('trains on an author with one project, and says that they are not tested', () => {
  const { files, tested, omitted } = foldsOf([...project('a', 'p'), ...project('a', 'q'), ...project('b', 'r')]);
  expect(files.filter(({ fold }) => fold === undefined).map(({ author }) => author)).toEqual(Array(5).fill('b'));
  expect([tested.length, omitted.length, omitted[0].author]).toEqual([10, 5, 'b']);
  expect(() => foldsOf([...project('a', 'p'), ...project('b', 'r')])).toThrow('no author has two projects');
});

it('keeps given folds, and names a row that lacks one', () => {
  const files = project('a', 'p').map((file, at) => ({ ...file, fold: `f${at % 2}` }));
  expect(foldsOf(files).files).toEqual(files);
  expect(() => foldsOf(files.with(3, { ...files[3], fold: undefined }))).toThrow('1 row of 5, first for a/p/3.c');
});
