import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HANDLERS } from '../../model-server/jobs/handlers.ts';
import { auditSections } from '../../reports/sections.ts';
import { textOf } from '../../reports/text.ts';
import { workspace } from './command.ts';
import { found, GLOBALIST, MODERNIST, SPRINTER } from './corpora.ts';

const LABS = ['lab0', 'lab1', 'lab2'];
const filesNamed = (...names) => Object.fromEntries(names.map((name, at) => [name, `int value = ${at};\n`]));

/** Each form of one audit's report. */
function reportsOf({ ropgen, path }, ...args) {
  const audit = ['audit', ...args, '--harden', 'none'];
  const { out: text, err } = ropgen(...audit, '--html', 'out.html', '--csv', 'out.csv');
  const table = parse(readFileSync(path('out.csv')), { columns: true, bom: true });
  return { text, err, table, page: readFileSync(path('out.html'), 'utf8'), json: ropgen(...audit, '--json') };
}

describe('a Moodle course with namesakes, an absence and a legacy encoding', () => {
  const handedIn = (lab, name, number, text) => [
    `${LABS[lab]}/${name}_${100 * (lab + 1) + number}_assignsubmission_file_/main.cpp`,
    text,
  ];
  const course = workspace(
    Object.fromEntries([
      ...LABS.flatMap((_, lab) => [
        handedIn(lab, 'A', 1, SPRINTER[lab]),
        handedIn(lab, 'B', 2, iconv.encode(`// 課題\n${MODERNIST[lab]}`, 'shift_jis')),
        handedIn(lab, 'Twin', 3, `int first = ${lab};\n`),
        handedIn(lab, 'Twin', 4, `int second = ${lab};\n`),
      ]),
      handedIn(1, 'Late', 5, GLOBALIST[1]),
      handedIn(2, 'Late', 5, GLOBALIST[2]),
    ]),
  );

  it('has them all in a dry run', () => {
    const { out, err } = course.ropgen('audit', ...LABS, '--dry-run');
    expect(out.match(/^Left out.*/gm)).toEqual(['Left out: Late (lab0): not handed in']);
    expect(err.trim().split('\n')).toEqual([
      expect.stringMatching(/6 submissions of namesakes.*Twin_103.*CSV/),
      expect.stringMatching(/main.cpp and 2 other files are not Unicode.*--encoding/),
    ]);
    expect(course.ropgen('audit', ...LABS, '--dry-run', '--encoding', 'shift_jis').err).not.toContain('Unicode');
  });

  it('has everybody who was not judged in each report, with the reason', () => {
    const { text, err, table, page, json } = reportsOf(course, ...LABS, '--top', '2');
    expect(text).toContain('6 more rank lower');
    for (const report of [text, page]) {
      expect(report).toContain('Left out, and not judged: 7');
      expect(report).toContain('Late (lab0): not handed in');
      expect(report.match(/Twin_\d+ \(lab\d\): by a namesake.*CSV/g)).toHaveLength(6);
    }
    for (const rows of [table, json.json()]) {
      expect(rows.slice(8).map(({ leftOut }) => leftOut)).toEqual([
        ...Array(6).fill(expect.stringContaining('namesake')),
        'not handed in',
      ]);
    }
    expect([err.match(/namesakes/g).length, err.match(/--encoding/g).length]).toEqual([1, 1]);
  });

  it("is warned of by training, and by a prediction's page", () => {
    expect(course.ropgen('train', ...LABS, '--harden', 'none', '--out', 'model').err).toMatch(
      /namesakes[^]*--encoding/,
    );
    const { err } = course.ropgen('predict', 'lab0', '--model', 'model', '--html', 'page.html');
    expect(err.match(/--encoding/g)).toHaveLength(1);
  });
});

describe('a missing folder', () => {
  it.each([
    ['a project of one author', ['a/one/x.c', 'a/two/x.c', 'b/three/x.c', 'c/four/x.c']],
    ['a usual part of a project', ['a/src/x.c', 'a/test/x.c', 'b/src/x.c', 'b/test/x.c', 'c/src/x.c']],
    ['anonymous marking', ['hw1/anon_aaaaa_901_x.c', 'hw1/anon_bbbbb_902_x.c', 'hw2/anon_ccccc_903_x.c']],
  ])('is no missing submission with %s', (_, names) => {
    expect(found(filesNamed(...names), '.').err).not.toContain('left out');
  });

  it('is one in a folder per author', () => {
    const names = ['a/hw1/x.c', 'a/hw2/x.c', 'b/hw1/x.c', 'b/hw2/x.c', 'c/hw1/x.c'];
    expect(found(filesNamed(...names), '.').err).toBe('ropgen: left out: c (hw2): not handed in\n');
  });
});

/** The writers take turns, and so no student has a style, where `turn` is 1. */
function courseOf(turn) {
  const writers = [SPRINTER, MODERNIST, GLOBALIST];
  const files = LABS.flatMap((lab, task) =>
    writers.map((_, student) => [`all/s${student}/${lab}/main.cpp`, writers[(student + turn * task) % 3][task]]),
  );
  return Object.fromEntries(files);
}

it('gives each submission that an audit could not judge its own reason', async () => {
  const { path } = workspace({
    ...courseOf(0),
    'all/once/lab0/main.cpp': SPRINTER[3],
    'all/s0/brief/main.cpp': 'int x;\n',
    'all/s1/java/Main.java': 'class Main {}\n',
    'all/copier/lab0/main.cpp': MODERNIST[3],
    'all/copier/lab1/main.cpp': MODERNIST[1],
  });
  const answers = await HANDLERS.audit({ sources: [path('all')], settings: { harden: 'none' } }, () => {});
  const reasons = Object.fromEntries(answers.map(({ claimed, group, leftOut }) => [`${claimed} ${group}`, leftOut]));
  expect(reasons).toMatchObject({
    'once lab0': expect.stringContaining('only submission'),
    's0 brief': expect.stringContaining('too short'),
    's1 java': expect.stringContaining('language'),
    'copier lab0': expect.stringContaining("another author's"),
    's0 lab0': undefined,
  });
});

describe('a weak model', () => {
  const LINE = /The model is weak on this course: it put the claimed author first for only 0 of 9 submissions/;

  it('is owned up to in every report, also with names hidden', async () => {
    const course = workspace(courseOf(1));
    const { text, table, page, json } = reportsOf(course, 'all', '--hide-names');
    const answers = await HANDLERS.audit({ sources: [course.path('all')], settings: { harden: 'none' } }, () => {});
    const inEditor = auditSections(answers, 1).flatMap(textOf).join('\n');
    for (const report of [text, page, json.err, inEditor, table[0].note]) expect(report).toMatch(LINE);
  });

  it('is not spoken of where the model knows the authors', () => {
    expect(JSON.stringify(reportsOf(workspace(courseOf(0)), 'all'))).not.toContain('is weak');
  });
});
