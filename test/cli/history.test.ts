import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { readHistory } from '../../model-server/corpus/history.ts';
import { describeWith, hasCommand } from '../needs.ts';
import { workspace } from './command.ts';
import { program } from './corpora.ts';

const AUTHORS = ['macro-sprinter', 'qualified-modernist'];

describeWith('git', hasCommand('git'), 'a git history', () => {
  const { folder, path, ropgen } = workspace();
  const git = (...args) =>
    execFileSync('git', ['-C', folder, '-c', 'commit.gpgsign=false', ...args], { encoding: 'utf8' }).trim();
  const as = (author) => ['-c', `user.name=${author}`, '-c', `user.email=${author.replace(/\W/g, '')}@example.org`];
  function commit(author, files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), text);
    }
    git('add', '--', ...Object.keys(files));
    git(...as(author), 'commit', '-qm', 'Change');
    return git('rev-parse', 'HEAD');
  }
  const foreign = (task) => program('printf-globalist', task);

  beforeAll(() => {
    git('init', '-qb', 'main');
    for (const task of ['primes', 'stretch', 'coprime'])
      for (const author of AUTHORS)
        commit(task === 'stretch' ? `${author}-laptop` : author, {
          [`${author} é/${task}.cpp`]: program(author, task),
        });
    const mailmap = AUTHORS.map((author) => `${author} <${author.replace('-', '')}laptop@example.org>\n`).join('');
    commit('tool[bot]', {
      'bot.cpp': foreign('primes'),
      '.mailmap': mailmap,
      '.gitattributes': 'lib/** linguist-vendored\n',
    });
    commit('importer', {
      'third_party/a.cpp': foreign('stretch'),
      'lib/b.cpp': foreign('inversions').replaceAll('int', 'long'),
    });
    commit('generator', { 'table.cpp': `// @generated\n${foreign('coprime').replaceAll('int', 'short')}` });
    commit('formatter', { 'macro-sprinter é/primes.cpp': program(AUTHORS[0], 'primes').replaceAll(';', ' ;\n') });
    commit('mover', {
      'macro-sprinter é/coprime.cpp': '',
      'qualified-modernist é/primes.cpp': program(AUTHORS[1], 'primes') + program(AUTHORS[0], 'coprime'),
    });
    commit('copier', { 'copy.cpp': program(AUTHORS[1], 'stretch') });
    writeFileSync(
      path('.git-blame-ignore-revs'),
      `# Restyled\n${commit('restyler', { 'r.cpp': foreign('coprime') })}\n`,
    );
    git('checkout', '-qb', 'side', 'HEAD~1');
    commit('merger', { 'notes.txt': 'x' });
    git('checkout', '-q', 'main');
    git(...as('merger'), 'merge', '-q', '--no-edit', 'side');
  });

  it('gives each person only what they wrote', () => {
    const { files, skipped } = readHistory(folder);
    expect(files.map(({ author }) => author)).toEqual([...AUTHORS, ...AUTHORS, ...AUTHORS]);
    expect(files[0].text).toBe(program(AUTHORS[0], 'primes'));
    expect(skipped.join('\n')).toMatch(/made by bots[^]*ignore-revs[^]*vendored/);
  });

  it('trains a model that judges a commit', () => {
    expect(ropgen('train', '--git', '.', '--out', 'model').status).toBe(0);
    commit('someone', { 'new.cpp': program(AUTHORS[1], 'inversions') });
    const judge = (revision) => ropgen('predict', '--commit', revision, '--model', 'model', '--json');
    expect(judge('HEAD').json()).toMatchObject([
      { file: 'HEAD', trainedOn: false, candidates: [{ author: AUTHORS[1] }, {}] },
    ]);
    expect(judge(git('rev-list', '--max-parents=0', 'HEAD')).json()[0].trainedOn).toBe(true);
    expect(
      ropgen('predict', 'qualified-modernist é/primes.cpp', '--model', 'model', '--json').json()[0].trainedOn,
    ).toBe(true);
    expect(judge('HEAD~1')).toMatchObject({ status: 2, err: expect.stringContaining('merge') });
    expect(judge('--output=x')).toMatchObject({ status: 2, err: expect.stringContaining('no commit') });
  });

  it('names a folder that is no repository', () => {
    expect(workspace().ropgen('train', '--git', '.', '--dry-run')).toMatchObject({
      status: 2,
      err: expect.stringContaining('not a git repository'),
    });
  });
});
