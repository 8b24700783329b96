import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { workspace } from './command.ts';

const released = (name) => readFileSync(join(import.meta.dirname, '../model/released', name));
const MODELS = {
  'merged.model': brotliDecompressSync(released('stylonet-2-merged.model.br')),
  'apart.model': brotliDecompressSync(released('stylonet-3.model.br')),
  'probe.cpp': released('probe.cpp'),
};

const PLAIN =
  '#include <stdio.h>\nint main(void) {\n  int count = 20481357;\n  printf("%d\\n", count);\n  return 0;\n}\n';
const JAVA = 'class Main {\n\tint twice(int someNumber) {\n\t\treturn 2 * someNumber;\n\t}\n}\n';

describe("another person's strings and uncommon numbers", () => {
  const THEIRS = `#include <stdio.h>
#define API_KEY "sk-not-a-real-key"
#define MAIL "someone@example.org"
#define LIMIT 100005
const int STUDENT = 31415027;
int main(void) {
  int s31415027 = LIMIT;
  printf("%s %s %d %d\\n", API_KEY, MAIL, STUDENT, s31415027);
  return 0;
}
`;
  const PRIVATE = /sk-not|example\.org|31415027/;

  it('are neither saved in a profile nor written by imitation', () => {
    const { ropgen, path } = workspace({ 'theirs/a.c': THEIRS, 'mine/b.c': PLAIN });
    ropgen('profile', 'theirs', '--out', 'profile.json');
    const { out, err } = ropgen('imitate', 'mine/b.c', '--like', 'theirs', '--no-verify');
    for (const text of [readFileSync(path('profile.json'), 'utf8'), out]) expect(text).toContain('LIMIT 100005');
    for (const text of [readFileSync(path('profile.json'), 'utf8'), out, err]) expect(text).not.toMatch(PRIVATE);
  });

  it('are not taken from a profile of an earlier release', () => {
    const macros = ['API_KEY "sk-not-a-real-key"', 'LIMIT 100005'].map((value) => ({ value, count: 1 }));
    const profile = JSON.stringify({ format: 'ropgen-profile', version: 1, styles: { c: { 12: macros } } });
    const { ropgen } = workspace({ 'profile.json': profile, 'b.c': PLAIN });
    const { out } = ropgen('imitate', 'b.c', '--like', 'profile.json', '--no-verify');
    expect(out).toContain('LIMIT 100005');
    expect(out).not.toMatch(PRIVATE);
  });

  it('are not taken from a model of an earlier release', () => {
    const { ropgen } = workspace(MODELS);
    const aim = ['--author', 'qualified-modernist', '--target', 'macro-sprinter'];
    const { out } = ropgen('hide', 'probe.cpp', '--model', 'merged.model', ...aim, '--no-verify');
    expect(out).toContain('#define');
    expect(out).not.toMatch(/sk-not|20481357/);
  });

  it('stay in a file that had them already', () => {
    const { ropgen } = workspace({ 'a.c': THEIRS });
    expect(ropgen('imitate', 'a.c', '--like', 'a.c', '--only', '2-4,12', '--no-verify').out).toBe(THEIRS);
  });
});

describe('unfinished work', () => {
  const DRAFT = `#include <stdio.h>
#define STEP 3 /* per round */
#define LATER(x) ((x) * STEP)
#define SHOWN 4 /* for now */
#define TRACE(x) ((void)0)
typedef long wide;
static const int RETRIES = 7;
static int notCalledYet(int n) { return n + 1; }
#if 0
int sketch(void);
#endif
int main(void) {
  int spare = 5;
  /* to do: the other case */
  TRACE(puts("here"));
  printf("%d %d\\n", STEP, SHOWN);
  return 0;
}
`;
  const KEPT = ['STEP 3', 'LATER', 'wide', '= 7', '+ 1', 'sketch', '= 5', 'to do', 'for now', '"here"'];
  const imitated = (...options) =>
    workspace({ 'a.c': DRAFT, 'like/b.c': PLAIN }).ropgen(
      'imitate',
      'a.c',
      '--like',
      'like',
      '--no-verify',
      ...options,
    );

  it('outlives imitation', () => {
    const { out } = imitated();
    expect(KEPT.filter((text) => !out.includes(text))).toEqual([]);
    expect(out).not.toContain('SHOWN');
  });

  it('goes where --only names its attribute', () => {
    const { out } = imitated('--only', '25');
    expect(out).not.toContain('to do');
    expect(out).toContain('notCalledYet');
    expect(imitated('--only', '26').out).not.toContain('notCalledYet');
  });

  it('is named when hide removes it', () => {
    const { ropgen } = workspace({ 'a.c': DRAFT });
    const [{ notes }] = ropgen('hide', 'a.c', '--only', '4,11,12', '--json', '--no-verify').json();
    expect(notes).toEqual(
      expect.arrayContaining([
        'Removed the unused macro `LATER`.',
        'Removed the arguments that the macro `TRACE` ignores.',
        'Removed the unused alias `wide`.',
        'Removed the unused constant `RETRIES`.',
      ]),
    );
  });
});

describe('languages', () => {
  const imitate = (ropgen, model, author, ...rest) =>
    ropgen('imitate', 'probe.cpp', '--model', model, '--author', author, '--no-verify', ...rest);

  it("a C++ file gets its author's C++ habits alone", () => {
    const { ropgen } = workspace(MODELS);
    const { out, err } = imitate(ropgen, 'apart.model', 'macro-sprinter');
    expect(out).toContain('#define');
    expect(out).not.toMatch(/\b[a-z]+[A-Z][a-z]+\b/);
    expect(err).not.toContain('Train it again');
  });

  it('a merged profile gives no names or layout, and says so', () => {
    const { ropgen } = workspace(MODELS);
    const [{ changed, notes }] = imitate(ropgen, 'merged.model', 'macro-sprinter', '--only', '1-3,24', '--json').json();
    expect(changed).toBe(false);
    expect(notes.join()).toContain('Train it again');
  });

  it('an author who wrote no C++ is an error, for imitate and as the target of hide', () => {
    const { ropgen } = workspace(MODELS);
    const aim = ['--author', 'qualified-modernist', '--target', 'wildcard-whiler'];
    const error = { status: 2, err: expect.stringContaining('no C++ habits of wildcard-whiler are known, only Java') };
    expect(imitate(ropgen, 'apart.model', 'wildcard-whiler')).toMatchObject(error);
    expect(ropgen('hide', 'probe.cpp', '--model', 'apart.model', ...aim)).toMatchObject(error);
  });

  it('in a folder, the files of a language that the target lacks are left as they are', () => {
    const { ropgen } = workspace({ 'mine/Main.java': JAVA, 'mine/a.cpp': PLAIN, 'b.c': PLAIN });
    const answers = ropgen('imitate', 'mine', '--like', 'b.c', '--json', '--no-verify').json();
    const [java, cpp] = ['java', 'cpp'].map((ending) => answers.find(({ file }) => file.endsWith(ending)));
    expect(java).toMatchObject({ changed: false, notes: [expect.stringContaining('no Java habits of b.c')] });
    expect(cpp.notes).toContain('No C++ habits of b.c are known, so the C ones were used.');
  });
});

it('imitate says that --seed has no effect', () => {
  const { ropgen } = workspace({ 'a.c': PLAIN });
  const args = ['imitate', 'a.c', '--like', 'a.c', '--no-verify'];
  expect(ropgen(...args, '--seed', '7')).toMatchObject({ status: 0, err: expect.stringContaining('no effect') });
  expect(ropgen(...args).err).not.toContain('--seed');
});
