import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HANDLERS } from '../../model-server/jobs/handlers.ts';
import { auditSections } from '../../reports/sections.ts';
import { textOf } from '../../reports/text.ts';
import { workspace } from './command.ts';
import { found, GLOBALIST, MODERNIST, SPRINTER, zipWith } from './corpora.ts';

/** A different file under each name. */
const filesNamed = (...names) => Object.fromEntries(names.map((name, at) => [name, `int value = ${at};\n`]));
const authorsOf = (names, ...args) => found(filesNamed(...names), ...(args.length > 0 ? args : ['.'])).authors;

describe('who was left out', () => {
  const files = {
    'all/c/hw0/main.cpp': GLOBALIST[0],
    'all/c/hw1/report.pdf': '%PDF',
    'all/only-pdf/hw0/report.pdf': '%PDF',
    'all/only-7z.7z': '7z',
    'all/only-rar/hw0.rar': 'Rar!',
    'all/only-ino/hw0/blink.ino': 'void loop() {}',
    'all/only-txt/hw0/main.c.txt': 'int main() {}',
    'all/only-hidden/.main.c': 'int main() {}',
    'all/loose.pdf': '%PDF',
    'all/README.md': 'The course',
    'all/a/hw0/notes.pdf': '%PDF',
  };
  for (const at of [0, 1, 2])
    Object.assign(files, { [`all/a/hw${at}/main.cpp`]: SPRINTER[at], [`all/b/hw${at}/main.cpp`]: MODERNIST[at] });
  const { ropgen, path } = workspace(files);
  mkdirSync(path('all/only-empty'));
  const PEOPLE = ['only-7z', 'only-empty', 'only-hidden', 'only-ino', 'only-pdf', 'only-rar', 'only-txt'];
  const expectAllIn = (text) => {
    for (const part of [...PEOPLE, 'loose.pdf', 'c (hw1)', 'c (hw2)', 'not a C, C++ or Java file', 'archive of a kind'])
      expect(text).toContain(part);
    expect(text).not.toMatch(/README|notes\.pdf/);
  };

  it('is listed by a dry run, whose JSON still has only those who were found', async () => {
    expectAllIn(ropgen('train', 'all', '--dry-run').out);
    const { authors, err } = found({ 'all.zip': await zipWith({ ...files, 'all/only-empty/': '' }) }, 'all.zip');
    expect(Object.keys(authors)).toEqual(['a', 'b', 'c']);
    expectAllIn(err);
  });

  it('is listed by training and evaluation', () => {
    const train = ['train', 'all', '--out', 'model', '--harden', 'none'];
    expectAllIn(ropgen(...train).out);
    expect(
      ropgen(...train, '--json')
        .json()[0]
        .leftOut.map(({ author }) => author),
    ).toEqual(['c', 'c', ...PEOPLE, undefined]);
    expect(ropgen('evaluate', 'all', '--harden', 'none', '--keep', 'kept').out).toMatch(
      /only project.*: c\.[^]*only-pdf/,
    );
  });

  it('is in every report of an audit, however few are told in full', () => {
    const audit = ['audit', 'all', '--harden', 'none', '--top', '1'];
    expectAllIn(ropgen(...audit, '--html', 'out.html').out);
    expectAllIn(readFileSync(path('out.html'), 'utf8'));
    const rows = ropgen(...audit, '--json', '--csv', 'out.csv').json();
    const table = parse(readFileSync(path('out.csv')), { columns: true, bom: true });
    for (const all of [rows, table]) {
      expect(all.slice(7).map(({ claimed }) => claimed)).toEqual(['c', 'c', ...PEOPLE, '']);
      expect(all.map(({ leftOut }) => Boolean(leftOut))).toEqual(all.map((_, at) => at >= 6));
    }
    expect(table[6]).toMatchObject({ claimed: 'c', leftOut: expect.stringContaining('only submission') });
    expect(table[7]).toMatchObject({ rank: '8', group: 'hw1', verdict: 'not judged' });
  });

  it("is in the editor's audit", async () => {
    const answers = await HANDLERS.audit({ sources: [path('all')], settings: { harden: 'none' } }, () => {});
    expectAllIn(auditSections(answers, 1).flatMap(textOf).join('\n'));
  });

  it('is an error where the user named that one person', () => {
    expect(ropgen('train', 'all', '--author', 'me=all/only-rar', '--dry-run')).toMatchObject({
      status: 2,
      err: expect.stringMatching(/holds no C.*hw0.rar is an archive/),
    });
  });

  it("goes by files' names where most authors share them", () => {
    const authors = [...'abcdefgh'].map((author) => `${author}/hw1.c`);
    const { err } = found(filesNamed(...authors, 'a/rare.c', 'b/rare.pdf', 'z/hw1.pdf', 'z/hw2.c'), '.');
    expect(err).toMatch(/^ropgen: left out: z \(hw1\): [^\n]*\n$/);
  });

  it('does not stop the other submissions from being judged', () => {
    ropgen('train', 'all', '--out', 'model', '--harden', 'none');
    const predict = (...paths) => ropgen('predict', ...paths, '--submission', '--model', 'model', '--json');
    expect(predict('all/only-pdf', 'all/only-7z.7z', 'all/a').json()).toMatchObject([
      { leftOut: 'not a C, C++ or Java file' },
      { leftOut: expect.stringContaining('archive') },
      { trainedOn: true },
    ]);
    expect(predict('all/only-pdf').status).toBe(2);
  });
});

describe('Moodle', () => {
  const of = (...people) => people.map((person) => `${person}_assignsubmission_file_/x.c`);

  it.each(['Participant', 'Teilnehmerin'])('keeps apart the students that blind marking calls %s', (name) => {
    const people = [101, 102, 103, 104].map((number) => `${name}_${number}`);
    expect(Object.keys(authorsOf(of(...people)))).toEqual(people);
  });

  it('keeps namesakes apart, also where only one of them handed in', () => {
    expect(authorsOf(of('hw1/A B_1', 'hw1/A B_2', 'hw1/C_3', 'hw2/A B_4', 'hw2/C_5'), 'hw1', 'hw2')).toEqual({
      'A B_1': [1, 'hw1'],
      'A B_2': [1, 'hw1'],
      'A B_4': [1, 'hw2'],
      C: [2, 'hw1', 'hw2'],
    });
  });

  it('tells assignments in one folder from namesakes, and places a student who missed one', () => {
    expect(authorsOf(of('A_8', 'B_9', 'N_10', 'N_11', 'A_100', 'B_101', 'C_102', 'N_103'))).toMatchObject({
      A: [2, 'assignment 1', 'assignment 2'],
      C: [1, 'assignment 2'],
      N_10: [1, 'assignment 1'],
      N_103: [1, 'assignment 2'],
    });
  });

  it('is recognised beside the default group and online text', () => {
    const names = [...of('A_1', 'B_2', 'Default group'), 'T_3_assignsubmission_onlinetext_/onlinetext.html'];
    const { authors, err } = found(filesNamed(...names), '.');
    expect([Object.keys(authors), err]).toEqual([['A', 'B', 'Default group'], expect.stringContaining('T: not a C')]);
  });
});

describe('Canvas', () => {
  it('is recognised with anonymous students, whose IDs have letter case', () => {
    expect(authorsOf(['anon_aB3dE_9001_a.cpp', 'LATE_anon_Ab3dE_9002_a.cpp', 'anon_aB3dE_9003_b.cpp'])).toEqual({
      anon_aB3dE: [2],
      anon_Ab3dE: [1],
    });
  });

  it('is recognised with numbers for names, and lists a student who handed in text', () => {
    const names = ['2024001_101_9001_a.c', '2024002_LATE_102_9002_a.c', 't_103_text.html'];
    const { authors, err } = found(filesNamed(...names), '.');
    expect([authors, err]).toEqual([{ 2024001: [1], 2024002: [1] }, expect.stringContaining('t: not a C')]);
  });

  it('goes by the user ID across exports', () => {
    const names = ['hw1/a_101_901_x.c', 'hw1/old_103_902_x.c', 'hw2/a_102_903_x.c', 'hw2/new_103_904_x.c'];
    expect(Object.keys(authorsOf(names, 'hw1', 'hw2'))).toEqual(['a_101', 'a_102', 'old']);
  });
});

describe('Classroom', () => {
  const names = ['cs-x', 'cs-y', 'z'].map((login) => `hw1-submissions/hw1-${login}/a.c`);
  const expected = { 'cs-x': [1, 'hw1'], 'cs-y': [1, 'hw1'], z: [1, 'hw1'] };

  it.each([['.'], ['hw1-submissions'], ['.', '--pattern', 'classroom']])(
    'keeps the start of a login, in %s',
    (...args) => expect(authorsOf(names, ...args)).toEqual(expected),
  );

  it('does so with no folder around them', () => {
    const bare = names.map((name) => name.replace('hw1-submissions/', ''));
    expect(authorsOf(bare, '.', '--pattern', 'classroom')).toEqual(expected);
  });

  it("takes the assignment from a zip's folder, even if all logins begin alike", async () => {
    const zip = await zipWith(filesNamed(...names.slice(0, 2)));
    expect(Object.keys(found({ 'all.zip': zip }, 'all.zip').authors)).toEqual(['cs-x', 'cs-y']);
  });
});

describe('spellings of one name', () => {
  it('are one person, under the commonest, and one assignment', () => {
    const spellings = ['zoë a', 'Zoë A', 'Zoë A', 'ZOË\u00a0A', 'Zoe\u0308  A', 'Zoë\u3000A\u200e\0'];
    const files = filesNamed(...spellings.map((_, at) => `${at}.c`));
    const rows = spellings.map((name, at) => `${at}.c,${name},${at === 0 ? 'HW' : 'hw'}\n`);
    expect(found({ ...files, 'all.csv': `path,author,group\n${rows.join('')}` }, 'all.csv').authors).toEqual({
      'Zoë A': [6, 'hw'],
    });
    expect(authorsOf(['hw1/Ab/x.c', 'hw2/ab/x.c'], 'hw1', 'hw2')).toEqual({ Ab: [2, 'hw1', 'hw2'] });
  });

  it('are read from a CSV in a declared encoding', () => {
    const files = { 'a.c': 'int a;', 'all.csv': iconv.encode('path,author\na.c,学生表\n', 'cp932') };
    expect(found(files, 'all.csv', '--encoding', 'cp932').authors).toEqual({ 学生表: [1] });
  });
});
