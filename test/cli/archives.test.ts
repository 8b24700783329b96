import iconv from 'iconv-lite';
import { constants, crc32, deflateRawSync, gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { describe, expect, it } from 'vitest';
import { workspace } from './command.ts';
import { found, MODERNIST, SPRINTER, tarWith, zipWith } from './corpora.ts';

describe('a tar file', () => {
  it.each([
    ['all.tar', {}],
    ['all.tar.gz', { gzip: true }],
    ['all.TGZ', { gzip: true }],
    ['all.tar.zst', { zstd: true }],
  ])('%s reads as the folder does', async (name, options) => {
    const files = { './all/zoë/a.cpp': SPRINTER[0], './all/b/deep/a.cpp': MODERNIST[0], './all/b/._a.cpp': 'x' };
    expect(found({ [name]: await tarWith(files, options) }, name).authors).toEqual({ zoë: [1], b: [1, 'deep'] });
  });

  it("may be one student's, in a folder or a zip", async () => {
    const files = {
      'a.tar.gz': await tarWith({ 'a/x.cpp': SPRINTER[0] }, { gzip: true }),
      'b/hw.tar': await tarWith({ 'in.zip': await zipWith({ 'x.cpp': MODERNIST[0] }) }),
    };
    expect(found(files, '.').authors).toEqual({ a: [1], b: [1, 'hw'] });
    expect(found({ 'all.zip': await zipWith(files) }, 'all.zip').authors).toEqual({ a: [1], b: [1, 'hw'] });
  });

  it('that is cut short is named, and does not stop the rest', async () => {
    const cut = (await tarWith({ 'x.cpp': SPRINTER[0] })).subarray(0, 600);
    const { authors, err } = found({ 'a.tar': cut, 'b/x.cpp': MODERNIST[0] }, '.');
    expect([authors, err]).toEqual([{ b: [1] }, expect.stringContaining('a: a damaged tar file')]);
  });

  it('is not unpacked past the limit, even to pass over a file', () => {
    const block = new Uint8Array(1024);
    new Header({ path: 'a/data.bin', type: 'File', size: 2 ** 31 }).encode(block);
    expect(workspace({ 'all.tgz': gzipSync(block) }).ropgen('train', 'all.tgz', '--dry-run')).toMatchObject({
      status: 2,
      err: expect.stringContaining('limit of 1 GB'),
    });
  });
});

describe('names in a zip', () => {
  const inEncoding = (encoding, ...authors) =>
    zipWith(Object.fromEntries(authors.map((author, at) => [`${author}/a.cpp`, SPRINTER[at]])), {
      useUnicodeFileNames: false,
      encodeText: (text) => new Uint8Array(iconv.encode(text, encoding)),
    });
  const authorsIn = (zip, ...flags) => Object.keys(found({ 'all.zip': zip }, 'all.zip', ...flags).authors);

  it.each(['cp437', 'utf8'])('are read as %s without the flag for UTF-8', async (encoding) => {
    expect(authorsIn(await inEncoding(encoding, 'schüler', 'étudiant'))).toEqual(['schüler', 'étudiant']);
  });

  it('are read in a declared encoding, and stay apart without one, though a byte is a backslash', async () => {
    const zip = await inEncoding('cp932', '学生表1', '学生表2');
    expect(authorsIn(zip, '--encoding', 'cp932')).toEqual(['学生表1', '学生表2']);
    expect(authorsIn(zip)).toHaveLength(2);
  });

  it('that are marked as UTF-8 are not read in the declared encoding', async () => {
    expect(authorsIn(await zipWith({ 'zoë/a.cpp': SPRINTER[0] }), '--encoding', 'cp932')).toEqual(['zoë']);
  });
});

describe('an entry of a zip', () => {
  const stored = (text, compressionMethod, claims = {}) => [
    // With no matches in it, a deflate stream is also one of Deflate64.
    deflateRawSync(text, { strategy: constants.Z_HUFFMAN_ONLY }),
    { passThrough: true, compressionMethod, uncompressedSize: Buffer.byteLength(text), crc32: crc32(text), ...claims },
  ];

  it('is read, or left out alone with its own reason', async () => {
    const zip = await zipWith({
      'plain/a.cpp': SPRINTER[0],
      'deflate64/a.cpp': stored(SPRINTER[1], 9),
      'bzip2/a.cpp': stored(SPRINTER[2], 12),
      'aes/a.cpp': [SPRINTER[3], { password: 'p' }],
      'zipcrypto/a.cpp': [MODERNIST[0], { password: 'p', zipCrypto: true }],
      'corrupt/a.cpp': stored(MODERNIST[1], 8, { crc32: 1 }),
      'understated/a.cpp': stored(MODERNIST[2], 8, { uncompressedSize: 10 }),
    });
    const { authors, err } = found({ 'all.zip': zip }, 'all.zip');
    expect(authors).toEqual({ plain: [1], deflate64: [1] });
    for (const line of [
      'bzip2: compressed by a method',
      'aes: encrypted',
      'zipcrypto: encrypted',
      'corrupt: damaged',
      'understated: damaged',
    ])
      expect(err).toContain(line);
  });

  it('is not unpacked past the limits of size and depth', async () => {
    const huge = await zipWith({ 'a.zip': stored('x', 8, { uncompressedSize: 2 ** 31 }) });
    expect(workspace({ 'all.zip': huge }).ropgen('train', 'all.zip', '--dry-run').err).toContain('limit of 1 GB');
    let deep = await zipWith({ 'x.cpp': SPRINTER[0] });
    for (let depth = 0; depth < 4; depth++) deep = await zipWith({ 'in.zip': deep });
    expect(found({ 'a.zip': deep, 'b/x.cpp': MODERNIST[0] }, '.').err).toContain('a: more than 3 archives deep');
  });
});
