/** Times `ropgen train` on a fold, from files on disk to a saved model, beside the ridge peer. */
import { stringify } from 'csv-stringify/sync';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFolder, ropgen } from './built.ts';
import { foldsOf, PAPER_CORPORA } from './corpora.ts';
import { peerOnFold } from './peer.ts';

/** In multiples of the peer's time. */
const MOST_TIME = { none: 0.5, ropgen: 8 };
const MOST_MEGABYTES = { none: 1000, ropgen: 2000 };

export async function run(): Promise<boolean> {
  const [manifest, model] = ['training.csv', 'model.ropgen'].map((name) => join(builtFolder(), name));
  const table: Record<string, object> = {};
  let areAllMet = true;
  for (const corpus of PAPER_CORPORA) {
    const [fold] = foldsOf(corpus);
    writeFileSync(manifest, stringify(fold.training, { header: true, columns: ['path', 'author', 'group'] }));
    const peer = await peerOnFold(corpus, fold.name);
    for (const harden of ['none', 'ropgen'] as const) {
      const { seconds, megabytes } = ropgen('train', manifest, '--out', model, '--harden', harden);
      const met = seconds <= MOST_TIME[harden] * peer && megabytes <= MOST_MEGABYTES[harden];
      areAllMet &&= met;
      table[`${corpus} ${harden}`] = {
        seconds,
        'peer s': Number(peer.toFixed(2)),
        ratio: Number((seconds / peer).toFixed(2)),
        'peak MB': megabytes,
        'model MB': Number((statSync(model).size / 1e6).toFixed(1)),
        met,
      };
    }
  }
  console.table(table);
  return areAllMet;
}
