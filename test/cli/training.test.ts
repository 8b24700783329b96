import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeWith } from '../needs.ts';
import { CLI, SAMPLE, workspace } from './command.ts';

const [AUTHORS, UNSEEN] = [join(SAMPLE, 'authors'), join(SAMPLE, 'try-it/who-wrote-this.cpp')];
const set = (settings) =>
  Object.entries({ rehearsals: 0, copies: 1, ...settings }).flatMap(([key, value]) => ['--set', `${key}=${value}`]);

function trainAndPredict(...flags) {
  const { ropgen } = workspace();
  const trained = ropgen('train', AUTHORS, '--out', 'model', '--json', ...flags);
  expect(trained.status, trained.err).toBe(0);
  return { ...trained.json()[0], ...ropgen('predict', UNSEEN, '--model', 'model', '--json').json()[0] };
}

describe('each network trains, is saved, and names the author', () => {
  it.each([
    ...['ropgen', 'no-ga', 'at-com', 'pgd'].map((hardening) => ['stylonet', hardening, 6]),
    ['dl-cais', 'ropgen', 25],
    ['pbnn', 'no-cp-ga', 6],
    ['transformer', 'pgd', 25],
  ])('%s under %s', (arch, hardening, epochs) => {
    const { candidates } = trainAndPredict('--arch', arch, '--harden', hardening, ...set({ epochs }));
    expect(candidates[0].author).toBe('qualified-modernist');
  });
});

describe('training that fails', () => {
  it('saves no model when it diverges', () => {
    const { ropgen, path } = workspace();
    const { status, err } = ropgen(
      'train',
      AUTHORS,
      '--out',
      'model',
      '--arch',
      'transformer',
      ...set({ learningRate: 1e9 }),
    );
    expect([status, err, existsSync(path('model'))]).toEqual([2, expect.stringContaining('diverged'), false]);
  });

  it('leaves the previous model whole when it is killed', async () => {
    const { folder, path } = workspace({ model: 'previous' });
    const child = spawn(process.execPath, [CLI, 'train', AUTHORS, '--out', 'model', '--arch', 'dl-cais'], {
      cwd: folder,
    });
    await once(child.stderr, 'data');
    child.kill('SIGKILL');
    await once(child, 'close');
    expect([readdirSync(folder), readFileSync(path('model'), 'utf8')]).toEqual([['model'], 'previous']);
  });

  it('says how to get a backend that is missing', async () => {
    const { folder } = workspace();
    const env = { ...process.env, ROPGEN_BACKENDS: folder };
    const child = spawn(process.execPath, [CLI, 'train', AUTHORS, '--out', 'model', '--backend', 'webgpu'], {
      cwd: folder,
      env,
    });
    const [[message], [status]] = await Promise.all([once(child.stderr, 'data'), once(child, 'close')]);
    expect([status, String(message)]).toEqual([2, expect.stringContaining('npm install')]);
  });
});

describeWith('the GPU packages, in ROPGEN_BACKENDS', Boolean(process.env.ROPGEN_BACKENDS), 'backends', () => {
  it.each(['transformer', 'pbnn'])('all train the same %s', (arch) => {
    const [cpu, ...others] = ['cpu', 'tensorflow', 'webgpu'].map((backend) =>
      trainAndPredict('--arch', arch, '--backend', backend, ...set({ epochs: 2 })),
    );
    for (const { device, candidates } of others) {
      expect(device).not.toBe(cpu.device);
      candidates.forEach(({ probability }, at) => expect(probability).toBeCloseTo(cpu.candidates[at].probability, 2));
    }
  });

  it('auto takes no software adapter', () => {
    expect(trainAndPredict('--arch', 'dl-cais', ...set({ epochs: 1 })).device).not.toContain('software');
  });
});

describe('evaluate', () => {
  it('reports each attack, and resumes with only what is missing', () => {
    const { ropgen, path } = workspace();
    const run = () =>
      ropgen(
        'evaluate',
        AUTHORS,
        '--fold',
        '0',
        '--attack',
        'none',
        'imitate',
        'hide',
        '--attempts',
        '5',
        '--keep',
        'kept',
        '--json',
      ).json();
    const rows = run();
    expect(rows).toMatchObject([
      { arch: 'stylonet', harden: 'ropgen', attack: 'none', files: 7, rate: 1 },
      { attack: 'imitate', files: 5 },
      { attack: 'hide', files: 5 },
    ]);
    const kept = readdirSync(path('kept')).map((name) => path(`kept/${name}`));
    const [model, result] = ['.ropgen', '.json'].map((ending) => kept.find((name) => name.endsWith(ending)));
    const { mtimeMs } = statSync(model);
    rmSync(result);
    expect([run(), statSync(model).mtimeMs, existsSync(result)]).toEqual([rows, mtimeMs, true]);
  });

  it('names a fold that is not there', () => {
    expect(workspace().ropgen('evaluate', AUTHORS, '--fold', '9')).toMatchObject({
      status: 2,
      err: expect.stringContaining('no fold 9'),
    });
  });
});
