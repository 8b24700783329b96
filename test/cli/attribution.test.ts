import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { sourcesBelow } from '../../files/sources.ts';
import { SAMPLE, workspace } from './command.ts';

const AUTHORS = join(SAMPLE, 'authors');
const [UNSEEN, ITS_AUTHOR] = [join(SAMPLE, 'try-it/who-wrote-this.cpp'), 'qualified-modernist'];
const { ropgen, path } = workspace({ 'short.c': 'int x;\n', 'notes.txt': 'no model' });
const predict = (file, ...more) => ropgen('predict', file, '--model', 'model', '--json', ...more).json()[0];

beforeAll(() => expect(ropgen('train', AUTHORS, '--out', 'model').status).toBe(0));

describe('predict', () => {
  it('names the author of a new file, best first', () => {
    const { candidates, trainedOn } = predict(UNSEEN, '--top', '3');
    expect([candidates.length, candidates[0].author, trainedOn]).toEqual([3, ITS_AUTHOR, false]);
    expect(candidates[0].probability).toBeGreaterThan(candidates[1].probability);
  });

  it('says when it only remembers, and when there is too little to go on', () => {
    expect(predict(join(AUTHORS, sourcesBelow(AUTHORS)[0])).trainedOn).toBe(true);
    expect(predict('short.c').verdict).toBe('too-short');
  });

  it('remembers a file that is pieced together from several', () => {
    const parts = sourcesBelow(join(AUTHORS, ITS_AUTHOR)).map((name) =>
      readFileSync(join(AUTHORS, ITS_AUTHOR, name), 'utf8'),
    );
    writeFileSync(path('pieced.cpp'), parts.join(''));
    expect(predict('pieced.cpp').trainedOn).toBe(true);
  });

  it('answers for a large folder in order, as it does for each file alone', () => {
    const originals = sourcesBelow(AUTHORS).map((name) => join(AUTHORS, name));
    const copies = Array.from({ length: 3000 }, (_, at) => {
      const original = originals[at % originals.length];
      const file = join('many', `${String(at).padStart(4, '0')}${extname(original)}`);
      cpSync(original, path(file));
      return file;
    });
    writeFileSync(path('many/2500-binary.c'), '\0');
    const alone = ropgen('predict', ...originals, '--model', 'model', '--json').json();
    const { json, err } = ropgen('predict', 'many', '--model', 'model', '--json');
    expect(json()).toEqual(copies.map((file, at) => ({ ...alone[at % alone.length], file })));
    expect(err).toMatch(/left out: .*2500-binary\.c is a binary file/);
  });

  it('reads a header as C++ in every answer, if the model knows no C', () => {
    for (const author of [ITS_AUTHOR, 'macro-sprinter', 'printf-globalist'])
      cpSync(join(AUTHORS, author), path(`cpp/${author}`), { recursive: true });
    ropgen('train', 'cpp', '--out', 'cpp-model', '--harden', 'none');
    const text = readFileSync(join(AUTHORS, 'printf-globalist/primes.cpp'), 'utf8').replace(/^using .*/m, '');
    const [asHeader, asSource] = ['plain.h', 'plain.cpp'].map((name) => {
      writeFileSync(path(name), text);
      return ropgen('predict', name, '--model', 'cpp-model', '--evidence', '--json').json()[0].evidence.lines;
    });
    expect(asHeader).not.toEqual([]);
    expect(asHeader).toEqual(asSource);
  });

  it('tests a claim', () => {
    expect([ITS_AUTHOR, 'macro-sprinter'].map((author) => predict(UNSEEN, '--claimed', author).fitsClaim)).toEqual([
      true,
      false,
    ]);
  });

  it('gives the same answer however the file was saved, and whoever it claims to be by', () => {
    const text = readFileSync(UNSEEN, 'utf8');
    writeFileSync(path('crlf.CPP'), `\ufeff${text.replaceAll('\n', '\r\n')}`);
    writeFileSync(path('wide.cpp'), `\ufeff${text}`, 'utf16le');
    writeFileSync(path('signed.cpp'), `// Author: macro-sprinter\n${text}`);
    for (const file of ['crlf.CPP', 'wide.cpp', 'signed.cpp'])
      expect(predict(file).candidates, file).toEqual(predict(UNSEEN).candidates);
  });

  it('answers for a file that does not parse', () => {
    writeFileSync(path('cut.cpp'), readFileSync(UNSEEN, 'utf8').replaceAll('}', ''));
    expect(predict('cut.cpp').candidates[0].author).toBe(ITS_AUTHOR);
  });
});

describe('train', () => {
  it('makes the same model again, and from a manifest as spreadsheets save it', () => {
    const rows = sourcesBelow(AUTHORS).map((file) => `"${join(AUTHORS, file)}";${file.split('/')[0]}`);
    writeFileSync(path('list.csv'), `\ufeffsep=;\r\nPath;Author\r\n${rows.join('\r\n;\r\n')}\r\n`);
    expect(ropgen('train', 'list.csv', '--out', 'again').status).toBe(0);
    expect(readFileSync(path('again')).equals(readFileSync(path('model')))).toBe(true);
  });

  it.each([
    ['gone', 'no such file'],
    ['empty', 'no C, C++ or Java files'],
    ['one', 'author'],
    ['notes.txt', 'neither a folder'],
  ])('on %s gives one line, exit 2 and no model', (source, cause) => {
    cpSync(join(AUTHORS, ITS_AUTHOR), path('one/only'), { recursive: true });
    cpSync(path('notes.txt'), path('empty/someone/notes.txt'));
    const { status, err } = ropgen('train', source, '--out', 'none');
    expect([status, err.trim().split('\n'), existsSync(path('none'))]).toEqual([
      2,
      [expect.stringContaining(cause)],
      false,
    ]);
  });
});

describe('a model file', () => {
  const withVersion = (version) => (bytes) => {
    bytes.writeUInt32LE(version, 8);
    return Buffer.concat([bytes.subarray(0, -32), createHash('sha256').update(bytes.subarray(0, -32)).digest()]);
  };

  it.each([
    ['newer RoPGen', withVersion(99)],
    ['version', withVersion(0)],
    ['not a RoPGen model', () => Buffer.from('text')],
    ['truncated or damaged', (bytes) => bytes.subarray(0, bytes.length >> 1)],
    ['truncated or damaged', (bytes) => bytes.map((byte, at) => (at === 5000 ? byte ^ 1 : byte))],
  ])('that is %s is refused', (cause, damage) => {
    writeFileSync(path('bad'), damage(readFileSync(path('model'))));
    const { status, err } = ropgen('predict', UNSEEN, '--model', 'bad');
    expect([status, err.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
  });
});

describe('with a model', () => {
  beforeAll(() => {
    cpSync(path('model'), path('hardened'));
    expect(ropgen('train', AUTHORS, '--out', 'model', '--harden', 'none').status).toBe(0);
  });

  it('an imitation that misleads a plain model does not mislead the default one', () => {
    const [plain, hardened] = ['model', 'hardened'].map(
      (model) => ropgen('imitate', UNSEEN, '--model', model, '--author', 'macro-sprinter', '--json').json()[0].after,
    );
    expect([plain, hardened].map(({ candidates }) => candidates[0].author)).toEqual(['macro-sprinter', ITS_AUTHOR]);
  });

  // Among all 26 attributes, the tree search's few trials find a way only with some seeds.
  it.each([['guided'], ['paper'], ['mcts', '--moves', '8', '--only', '1-3,10-13,15,24']])(
    '%s hides the author',
    (strategy, ...more) => {
      const result = ropgen(
        'hide',
        UNSEEN,
        '--model',
        'model',
        '--author',
        ITS_AUTHOR,
        '--strategy',
        strategy,
        '--json',
        '--out-dir',
        strategy,
        ...more,
      );
      const [{ before, after }] = result.json();
      expect([result.status, before.candidates[0].author]).toEqual([0, ITS_AUTHOR]);
      expect(after.candidates[0].author).not.toBe(ITS_AUTHOR);
      expect(predict(join(strategy, readdirSync(path(strategy))[0])).candidates).toEqual(after.candidates);
    },
  );

  it('exits 1 if the author still shows', () => {
    const { status, err } = ropgen('hide', UNSEEN, '--model', 'model', '--author', ITS_AUTHOR, '--only', '14');
    expect([status, err]).toEqual([1, expect.stringContaining('not hidden')]);
  });

  it('asks whom to hide unless it is sure', () => {
    expect(ropgen('hide', 'short.c', '--model', 'model')).toMatchObject({
      status: 2,
      err: expect.stringContaining('--author'),
    });
  });
});
