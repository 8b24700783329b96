import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { needOwnDestinations } from '../../cli/destinations.ts';
import { writeWhole } from '../../files/atomic.ts';
import { surroundings } from '../../files/surroundings.ts';
import { includedBy } from '../../files/includers.ts';
import { mishap } from '../../files/verify/behaviour.ts';
import { fillFolder } from '../../files/verify/folders.ts';
import { toolchainOf } from '../../files/verify/toolchain.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const folder = mkdtempSync(join(tmpdir(), 'platforms-'));
const pretend = (platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => void vi.restoreAllMocks().unstubAllEnvs());

describe('names that differ in case', () => {
  const inputs = ['Main.c', 'main.c'].map((name, at) => ({ name, path: join(folder, `${at}`, name) }));

  it.each(['win32', 'darwin'])('may not share a destination on %s', (platform) => {
    pretend(platform);
    expect(() => needOwnDestinations(join(folder, 'out'), inputs)).toThrow('would both be written');
  });

  it('are two files on Linux', () => {
    pretend('linux');
    expect(() => needOwnDestinations(join(folder, 'out'), inputs)).not.toThrow();
  });

  it('count as included', () => {
    const files = [
      { path: 'test.c', text: '#include "..\\src\\UTIL.c"\n' },
      { path: 'src/Util.c', text: '' },
    ];
    expect([...includedBy(files)]).toEqual(['Util.c']);
  });
});

describe('on Windows', () => {
  it("finds a file's own include folders, whatever their case and backslashes", () => {
    const commands = [
      { directory: folder, file: 'other.c', command: 'cl /Iwrong other.c' },
      { directory: folder, file: 'MAIN.c', command: 'cl -DNAME=\\"a\\" -Ilib\\include MAIN.c' },
    ];
    fillFolder(folder, {
      'compile_commands.json': JSON.stringify(commands),
      'wrong/size.h': 'wrong',
      'lib\\include/size.h': 'right',
    });
    pretend('win32');
    const main = join(folder, 'main.c');
    expect(surroundings()({ path: main, language: 'c' }).headers('size.h', main).text).toBe('right');
  });

  it('compiles with gcc, and keeps the backslashes of flags', () => {
    pretend('win32');
    vi.stubEnv('CC', '');
    expect(toolchainOf('c', { flags: '-IC:\\lib "-IC:\\My Files\\"' })).toMatchObject({
      compiler: ['gcc'],
      flags: ['-IC:\\lib', '-IC:\\My Files\\'],
    });
  });

  it('tells a crash from an exit with -1', () => {
    expect(mishap({ status: 0xc0000005 })).toBe('crashes with 0xC0000005');
    expect(mishap({ status: 0xffffffff })).toBeUndefined();
  });

  it('replaces a file that is open for a moment', () => {
    const path = join(fillFolder(folder, { model: 'old' }), 'model');
    pretend('win32');
    renameSync.mockImplementationOnce(() => {
      throw new Error('EPERM: operation not permitted');
    });
    writeWhole(path, 'new');
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['model'], 'new']);
  });
});
