import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { saveText } from '../../files/save.ts';
import { contributorsAmong, isBot } from '../../model-server/corpus/contributors.ts';
import { readCorpus } from '../../model-server/corpus/corpus.ts';
import { readHistory, sourcesOfCommit } from '../../model-server/corpus/history.ts';
import { leftOutOf } from '../../model-server/corpus/omissions.ts';
import { describeWith, hasCommand } from '../needs.ts';
import { workspace } from './command.ts';
import { GLOBALIST, MODERNIST, SPRINTER } from './corpora.ts';

const signature = (text) => ({ name: text.split(' <')[0], email: text.split(/[<>]/)[1] });

it.each([
  ['Copilot <1+Copilot@users.noreply.github.com>', true],
  ['copilot-swe-agent[bot] <a@example.org>', true],
  ['Release Bot <a@example.org>', true],
  ['format-bot <a@example.org>', true],
  ['Claude <noreply@anthropic.com>', true],
  ['Claude <claude@example.org>', false],
  ['J. Bot <j.bot@example.org>', false],
  ['A de Bot <bot@example.org>', false],
  ['talbot <talbot@example.org>', false],
])('whether %s is a bot', (text, expected) => expect(isBot(signature(text))).toBe(expected));

it('joins those who share a name or an address, but not one that is a default', () => {
  const signatures = [
    ...['A <a@one.org>', 'A <a@two.org>', 'laptop <A@two.org>', 'root <a@one.org>'],
    ...['root <b@one.org>', 'C <root@localhost>', 'D <root@localhost>', 'E <>', 'F <>'],
  ].map(signature);
  expect(signatures.map(contributorsAmong(signatures))).toEqual(['A', 'A', 'A', 'A', 'b@one.org', 'C', 'D', 'E', 'F']);
});

describeWith('git', hasCommand('git'), 'a repository', () => {
  const { path } = workspace();
  const git = (folder, ...args) =>
    execFileSync('git', ['-C', path(folder), '-c', 'commit.gpgsign=false', ...args], { stdio: 'pipe' });
  function commit(folder, author, files, message = 'Change') {
    const { name, email } = signature(author);
    for (const [file, text] of Object.entries(files)) saveText(path(`${folder}/${file}`), { text, encoding: 'utf8' });
    git(folder, 'add', '.');
    git(folder, '-c', `user.name=${name}`, '-c', `user.email=${email}`, 'commit', '-qm', message);
  }
  function clone(name, ...flags) {
    git('.', 'clone', '-q', ...flags, pathToFileURL(path('origin')).href, name);
    return path(name);
  }
  const authorsIn = (repository) => readHistory(repository).files.map(({ author }) => author);
  const ALL = ['a', 'b', 'a', 'b', 'a'];

  beforeAll(() => {
    for (const name of ['origin', 'other', 'empty']) git('.', 'init', '-q', name);
    git('origin', 'config', 'uploadpack.allowFilter', 'true');
    const settings = {
      '.gitattributes': '*.cpp -diff\nsrc/lib/** linguist-vendored\n',
      '.mailmap': 'b <b@one.org> <old@one.org>\n',
    };
    commit('origin', 'a <a@one.org>', { ...settings, 'src/0.cpp': SPRINTER[0] });
    commit('origin', 'b <b@one.org>', { 'src/1.cpp': MODERNIST[0] });
    commit('origin', 'importer <i@one.org>', { 'src/lib/x.cpp': GLOBALIST[0] });
    commit(
      'origin',
      'driver <d@one.org>',
      { 'src/2.cpp': GLOBALIST[1] },
      'Pair\n\nCo-authored-by: mate <m@one.org>\n\nMore',
    );
    commit('origin', 'laptop <a@one.org>', { 'src/3.cpp': SPRINTER[1] }, 'Change\n\ndiff --git a b\n>int quoted;');
    commit('origin', 'b <b@one.org>', { 'src/4.cpp': MODERNIST[1] }, 'Squash\n\nCo-Authored-By: old <old@one.org>');
    commit('origin', 'a <a@one.org>', { 'src/5.cpp': SPRINTER[2] });
    commit('other', 'work <b@one.org>', { 'x.cpp': MODERNIST[2] });
  });
  afterEach(() => vi.unstubAllEnvs());

  it('is read despite -diff, with one name for an address, and says who was left out', () => {
    const { files, omitted } = readHistory(path('origin'));
    expect([files.map(({ author }) => author), files[2].text]).toEqual([ALL, SPRINTER[1]]);
    expect(leftOutOf(omitted, files)).toMatchObject([
      { author: 'driver', reason: 'written with a co-author' },
      { author: 'importer', reason: expect.stringContaining('foreign') },
      { author: 'mate', reason: 'written with a co-author' },
    ]);
  });

  it('gives a person the name that they have in the other repositories', async () => {
    const { files } = await readCorpus({ repositories: [path('origin'), path('other')] });
    expect(files.map(({ author }) => author)).toEqual([...ALL, 'b']);
  });

  it('reads the same when bare, not checked out, or named by a subfolder', () => {
    for (const repository of [clone('bare', '--bare'), clone('unchecked', '--no-checkout'), path('origin/src')])
      expect(authorsIn(repository)).toEqual(ALL);
  });

  it('is the one that was named, whatever the environment says', () => {
    vi.stubEnv('GIT_DIR', path('other/.git'));
    vi.stubEnv('GIT_LITERAL_PATHSPECS', '1');
    expect(authorsIn(path('origin'))).toEqual(ALL);
  });

  it('gives nobody the tree at the start of a shallow clone', () => {
    expect(readHistory(clone('shallow', '--depth=3')).files.map(({ text }) => text)).toEqual([
      MODERNIST[1],
      SPRINTER[2],
    ]);
    expect(authorsIn(clone('whole', '--depth=7'))).toEqual(ALL);
    const tip = clone('tip', '--depth=1');
    expect(() => readHistory(tip)).toThrow('--unshallow');
    expect(() => sourcesOfCommit(tip, 'HEAD')).toThrow('--unshallow');
  });

  it('says that it is empty, or lacks its blobs', () => {
    expect(() => readHistory(path('empty'))).toThrow('has no commits');
    expect(() => readHistory(clone('blobless', '--filter=blob:none', '--bare'))).toThrow('without --filter');
  });
});
