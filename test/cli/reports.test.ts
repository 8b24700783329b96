import { parse } from 'csv-parse/sync';
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser, launchBrowser, screenshotPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { SAMPLE, workspace } from './command.ts';

const sample = (name) => readFileSync(join(SAMPLE, name), 'utf8');
const [UNSEEN, ITS_AUTHOR] = [sample('try-it/who-wrote-this.cpp'), 'qualified-modernist'];
const FORMULA = '=1+1 & co';
const signed = `// Written for a course\n${UNSEEN.replace('int main() {', 'int main() {\n    // thanks, zzfriend </ol><script>document.title = 1</script>\n    int modernistId = 0;')}`;
const { ropgen, path } = workspace({
  [`${ITS_AUTHOR}/new.cpp`]: signed,
  [`${ITS_AUTHOR}/short.h`]: 'int x;\n',
  'pasted.cpp': '#define TEST(n) void test_##n(int x)\nTEST(one) { x++; }\nint main() { return 0; }\n',
  'mixed.cpp': UNSEEN.replace(/int main[^]*/, '') + sample('try-it/mixed-habits.cpp').replace(/[^]*(?=int main)/, ''),
});
const FILE = `${ITS_AUTHOR}/new.cpp`;
const answerOf = (...args) => ropgen(...args, '--model', 'model', '--json').json()[0];

beforeAll(() => {
  for (const author of [ITS_AUTHOR, 'macro-sprinter'])
    cpSync(join(SAMPLE, 'authors', author), path(`all/${author}`), { recursive: true });
  cpSync(join(SAMPLE, 'authors/printf-globalist'), path(`all/${FORMULA}`), { recursive: true });
  expect(ropgen('train', 'all', '--out', 'model', '--harden', 'none').status).toBe(0);
});

describe('predict', () => {
  it('gives lines whose removal narrows the lead, and habits', () => {
    const { evidence, candidates } = answerOf('predict', FILE, '--evidence');
    expect([evidence.author, evidence.runnerUp]).toEqual([ITS_AUTHOR, candidates[1].author]);
    expect(evidence.habits.map(({ name }) => name)).toContain('layout');
    const lines = signed.split('\n');
    for (const { line, text } of evidence.lines) expect(lines[line - 1].trim()).toBe(text);
    writeFileSync(
      path('without.cpp'),
      lines.filter((_, at) => !evidence.lines.some(({ line }) => line === at + 1)).join('\n'),
    );
    expect(answerOf('predict', 'without.cpp').candidates[0].probability).toBeLessThan(candidates[0].probability);
  });

  it('finds the two authors of one file', () => {
    const { functions } = answerOf('predict', 'mixed.cpp', '--functions');
    expect(functions.map(({ name, candidates }) => [name, candidates[0].author])).toEqual([
      ['risingLength', ITS_AUTHOR],
      ['main', 'macro-sprinter'],
    ]);
  });

  it('names a function that a macro declares', () => {
    const { functions } = answerOf('predict', 'pasted.cpp', '--functions');
    expect(functions.map(({ name }) => name)).toEqual(['test_one', 'main']);
  });

  it('judges a folder as one submission, and says if a part of it is a memory', () => {
    expect(answerOf('predict', ITS_AUTHOR, '--submission')).toMatchObject({
      trainedOn: false,
      candidates: answerOf('predict', FILE).candidates,
    });
    expect(answerOf('predict', `all/${ITS_AUTHOR}`, '--submission').trainedOn).toBe(true);
  });

  it('knows no author of a language that it never saw', () => {
    expect(answerOf('predict', join(SAMPLE, 'try-it/Rises.java'), '--evidence')).toMatchObject({
      verdict: 'unknown',
      evidence: null,
    });
  });
});

describe('check', () => {
  it('finds rewrites that put someone else first, and the habits that tell most', () => {
    const { robustness } = answerOf('check', FILE);
    const { author, flip, habits, rewrites, passesFor } = robustness;
    expect([author, flip.first === ITS_AUTHOR, passesFor]).toEqual([
      ITS_AUTHOR,
      false,
      expect.arrayContaining(['macro-sprinter']),
    ]);
    expect(flip.changes.length).toBeLessThan(rewrites.length);
    expect(habits.map(({ effect }) => effect)).toEqual(habits.map(({ effect }) => effect).sort((a, b) => b - a));
    expect(habits.length).toBeGreaterThan(2);
  });

  it('says so when it finds none, or has nobody to check for', () => {
    expect(answerOf('check', FILE, '--only', '14').robustness.flip).toBeNull();
    expect(answerOf('check', `${ITS_AUTHOR}/short.h`)).toMatchObject({ verdict: 'too-short', robustness: null });
  });
});

describe('audit', () => {
  it('puts a ghost-written submission first, whatever its heading says', () => {
    cpSync(path('all'), path('course'), { recursive: true });
    writeFileSync(path('course/macro-sprinter/primes.cpp'), `// Author: macro-sprinter\n${UNSEEN}`);
    mkdirSync(path('course/newcomer'));
    writeFileSync(path('course/newcomer/primes.cpp'), sample('try-it/mixed-habits.cpp'));
    const rows = ropgen('audit', 'course', '--json').json();
    expect(rows[0]).toMatchObject({
      rank: 1,
      claimed: 'macro-sprinter',
      group: 'primes',
      fitsClaim: false,
      trainedOn: false,
    });
    expect([rows.length, rows.at(-1).claimed, rows.at(-1).verdict]).toEqual([13, 'newcomer', undefined]);
  });

  it('needs a second assignment', () => {
    expect(ropgen('audit', '--author', `a=${FILE}`, '--author', 'b=mixed.cpp')).toMatchObject({
      status: 2,
      err: expect.stringContaining('two assignments'),
    });
  });
});

describe('reports', () => {
  it('keep a name from being a formula, and name nobody beside too-short', () => {
    ropgen('predict', `all/${FORMULA}/primes.cpp`, `${ITS_AUTHOR}/short.h`, '--model', 'model', '--csv', 'out.csv');
    expect(parse(readFileSync(path('out.csv')), { columns: true, bom: true })).toMatchObject([
      { author: `'${FORMULA}`, trainedOn: 'true', note: expect.stringMatching(/memory.*not proof/) },
      { author: '', verdict: 'too-short' },
    ]);
  });

  it('replace no input', () => {
    for (const out of ['model', FILE])
      expect(ropgen('predict', FILE, '--model', 'model', '--html', out).status).toBe(2);
  });

  it.each([
    ['predict', FILE, '--model', 'model', '--functions', '--claimed', 'macro-sprinter'],
    ['check', FILE, '--model', 'model'],
    ['audit', 'all', '--author', `${ITS_AUTHOR}=${ITS_AUTHOR}`, '--harden', 'none'],
  ])('of %s can hide every name', (...args) => {
    const { out } = ropgen(...args, '--hide-names', '--json', '--csv', 'out.csv', '--html', 'out.html');
    for (const text of [out, readFileSync(path('out.csv'), 'utf8'), readFileSync(path('out.html'), 'utf8')]) {
      expect(text).toContain('Author 1');
      expect(text).not.toMatch(/modernist|sprinter|zzfriend|1\+1|anonym/i);
    }
  });
});

describe('--hide-names', () => {
  const telling = UNSEEN.replace(
    'int main() {',
    '#include "zzli.h"\n#define ZZWU 1\nint zzfn() { return 48151623; }\nint main() {\n    const char* zzvar = "我是王小明";',
  );
  const keyIn = (name) => parse(readFileSync(name), { columns: true, bom: true });

  it.each([['predict', '--functions', '--evidence'], ['check']])(
    'lets %s show nothing from the source',
    (command, ...flags) => {
      writeFileSync(path('telling.cpp'), telling);
      const run = (...more) => ropgen(command, 'telling.cpp', '--model', 'model', '--hide-names', ...flags, ...more);
      const json = run('--json', '--csv', 'out.csv', '--html', 'out.html');
      const strings = new Set();
      JSON.parse(json.out, (_, value) => (typeof value === 'string' && strings.add(value), value));
      const attributes = ropgen('attributes', '--json')
        .json()
        .map(({ name }) => name);
      const allowed = /^(?:|Author \d|file-1\.cpp|function \d|attributed|uncertain|unknown|too-short)$/;
      expect([...strings].filter((text) => !allowed.test(text) && !attributes.includes(text))).toEqual([]);
      expect(strings).toContain('layout');
      for (const text of [run().out, readFileSync(path('out.csv'), 'utf8'), readFileSync(path('out.html'), 'utf8')])
        expect(text).not.toMatch(/zz|王|48151623|std::|risingLength|class="source"/i);
    },
  );

  it('saves the key for its owner alone, says where, and replaces no file', () => {
    const { ropgen: run, path: here } = workspace({ 'ropgen-key.csv': 'earlier' });
    const predict = (...flags) => run('predict', path(FILE), '--model', path('model'), '--json', ...flags);
    const { err, json } = predict('--hide-names');
    expect([err, readFileSync(here('ropgen-key.csv'), 'utf8')]).toEqual([
      expect.stringContaining('ropgen-key-2.csv'),
      'earlier',
    ]);
    expect(keyIn(here('ropgen-key-2.csv'))).toEqual(
      expect.arrayContaining([
        { kind: 'author', shown: json()[0].candidates[0].author, name: ITS_AUTHOR },
        { kind: 'file', shown: 'file-1.cpp', name: path(FILE) },
      ]),
    );
    if (process.platform !== 'win32') expect(statSync(here('ropgen-key-2.csv')).mode & 0o077).toBe(0);
    expect(predict('--key', 'mine.csv').out).not.toContain(ITS_AUTHOR);
    for (const flags of [
      ['--key', 'mine.csv'],
      ['--key', path('model')],
      ['--key', 'a.csv', '--csv', 'a.csv'],
    ])
      expect(predict(...flags)).toMatchObject({ status: 2, out: '' });
  });

  it('numbers those who were left out too', () => {
    cpSync(path('all'), path('class'), { recursive: true });
    writeFileSync(path('class/zzabsent.7z'), '7z');
    const { out } = ropgen('audit', 'class', '--harden', 'none', '--key', 'audit-key.csv');
    expect([out.includes('zz'), out]).toEqual([false, expect.stringContaining('Author 4: an archive of a kind')]);
    expect(keyIn(path('audit-key.csv'))).toContainEqual({ kind: 'author', shown: 'Author 4', name: 'zzabsent' });
  });
});

describeWith('chromium', hasBrowser, 'a page in a real browser', () => {
  it.each([
    ['predict', 'light', FILE, 'mixed.cpp', '--model', 'model', '--functions'],
    ['check', 'dark', FILE, '--model', 'model'],
    ['audit', 'light', 'all', '--author', `macro-sprinter=${ITS_AUTHOR}`, '--top', '2', '--harden', 'none'],
  ])('of %s draws its charts and source, and loads and runs nothing', async (command, colorScheme, ...args) => {
    ropgen(command, ...args, '--html', 'page.html');
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage({ colorScheme, viewport: { width: 1100, height: 800 } });
      const events = [];
      page
        .on('request', (request) => events.push(request.url()))
        .on('console', (message) => events.push(message.text()));
      await page.goto(pathToFileURL(path('page.html')).href);
      await page.screenshot({ path: screenshotPath(`${command}-report`), fullPage: true });
      expect([events.length, await page.locator('script').count()]).toEqual([1, 0]);
      expect((await page.locator('meter').first().boundingBox()).width).toBeGreaterThan(100);
      expect(await page.locator('.source').first().textContent()).toContain('</ol><script>');
      expect(await page.locator('body').innerText()).toContain('evidence, not proof');
      if (command !== 'audit') expect(await page.locator('mark').count()).toBeGreaterThan(2);
    } finally {
      await browser.close();
    }
  });
});
