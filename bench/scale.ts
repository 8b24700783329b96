/** AI-SOCO: 1,000 authors and 50,000 files, through the command line. */
import { mean } from 'd3-array';
import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Answer } from '../reports/report.ts';
import { builtFolder, ropgen } from './built.ts';
import { corpusFolder } from './corpora.ts';
import { percent } from './outcomes.ts';

const PLAIN = { accuracy: 0.952, seconds: 1800, megabytes: 4000, modelMegabytes: 200 };

export async function run(hardenings = ['none', 'ropgen']): Promise<boolean> {
  const [model, tests] = [join(builtFolder(), 'ai-soco.ropgen'), corpusFolder('ai-soco-test')];
  const table = hardenings.map((harden) => {
    const { seconds, megabytes } = ropgen('train', corpusFolder('ai-soco-train'), '--harden', harden, '--out', model);
    const predicted = ropgen<Required<Answer>>('predict', tests, '--model', model, '--top', '1');
    const accuracy =
      mean(predicted.rows, ({ file, candidates }) =>
        Number(candidates[0].author === relative(tests, file).split(sep)[0]),
      ) ?? NaN;
    const modelMegabytes = Math.round(statSync(model).size / 1e6);
    const allowance = harden === 'none' ? 1 : 2;
    const isCheap = Object.entries({ seconds, megabytes, modelMegabytes }).every(
      ([cost, spent]) => spent <= allowance * PLAIN[cost as keyof typeof PLAIN],
    );
    const met = isCheap && accuracy >= PLAIN.accuracy;
    return {
      harden,
      'accuracy %': percent(accuracy),
      seconds,
      megabytes,
      modelMegabytes,
      'predict s': predicted.seconds,
      met,
    };
  });
  console.table(table);
  return table.every(({ met }) => met);
}
