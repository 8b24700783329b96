/** Times each network's hardened step on every backend that starts, beside the same step in eager PyTorch. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { messageOf } from '../core/errors.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { prepareParser } from '../core/syntax/parser.ts';
import { SOFTWARE_ADAPTER, type Backend } from '../model-server/backends/choose.ts';
import { useBackend } from '../model-server/backends/start.ts';
import { architectureOf } from '../model-server/models/architecture.ts';
import { settingsWith } from '../model-server/models/settings.ts';
import { foldsOf, labelledSources, ROOT } from './corpora.ts';
import { PYTHON } from './peer.ts';

const [WARM_UP, STEPS] = [2, 5];
const WIDTHS = [1, 0.8, 0.87, 0.94];

async function workingBackends(): Promise<Backend[]> {
  const working: Backend[] = [];
  for (const backend of ['cpu', 'tensorflow', 'webgpu'] as const) {
    const device = await useBackend(backend).catch((error: unknown) => new Error(messageOf(error).split('\n')[0]));
    console.log(`${backend}: ${device}`);
    if (typeof device === 'string' && device !== SOFTWARE_ADAPTER) working.push(backend);
  }
  return working;
}

export async function run(): Promise<boolean> {
  await prepareParser();
  const [files, backends] = [labelledSources(foldsOf('gcj-cpp')[0].training), await workingBackends()];
  const authors = [...new Set(files.map(({ author }) => author))];
  const table: Record<string, Record<string, number>> = {};
  let areAllMet = true;
  for (const arch of ['dl-cais', 'pbnn', 'transformer']) {
    const [settings, random] = [settingsWith({ arch }), seededRandom()];
    const architecture = await architectureOf(settings);
    const originals = files.map((file) => ({
      author: authors.indexOf(file.author),
      features: architecture.read(file, settings),
    }));
    const row: Record<string, number> = (table[arch] = {});
    for (const backend of backends) {
      const learner = await architecture
        .trainer(settings, backend)
        .start({ authors: authors.length, originals, extended: originals }, random);
      const parts = WIDTHS.map((width) => ({
        width,
        samples: shuffled(originals, random).slice(0, learner.batchSize),
      }));
      let start = 0;
      for (let step = -WARM_UP; step < STEPS; step++) {
        if (step === 0) start = performance.now();
        await learner.step(parts, 0);
      }
      row[backend] = Math.round((performance.now() - start) / STEPS);
    }
    const fastest = Math.min(...Object.values(row));
    const args = ['-B', join(ROOT, 'bench/steps.py'), arch, `${authors.length}`, `${STEPS}`];
    const [device, milliseconds] = execFileSync(PYTHON, args, { encoding: 'utf8' }).split(' ');
    row[`PyTorch, ${device}`] = Math.round(Number(milliseconds));
    areAllMet &&= device === 'cuda' && fastest < row.cpu && 2 * fastest <= Number(milliseconds);
  }
  console.log('Milliseconds a step. The target can be met only on a GPU.');
  console.table(table);
  return areAllMet;
}
