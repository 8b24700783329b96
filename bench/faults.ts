/** Kills the command at random moments, damages models, and feeds the readers and rewrites mutated input. */
import { range } from 'd3-array';
import { strToU8, zipSync } from 'fflate';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import { pick, seededRandom, type Random } from '../core/random.ts';
import { hide } from '../core/style/hide.ts';
import { imitate } from '../core/style/imitate.ts';
import { styleFor } from '../core/style/profile.ts';
import { prepareParser, releaseTrees } from '../core/syntax/parser.ts';
import { readProfile } from '../files/profile.ts';
import { fillFolder } from '../files/verify/folders.ts';
import { readCorpus } from '../model-server/corpus/corpus.ts';
import { loadModel } from '../model-server/models/model-file.ts';
import { predict } from '../model-server/prediction.ts';
import { builtFolder, ropgen } from './built.ts';
import { FOLDED_CORPORA, foldsOf, labelledSources, SAMPLE } from './corpora.ts';

const [KILLS, MUTATIONS] = [100, 500];

interface Tally {
  trials: number;
  faults: number;
}

/** Each file must be as it was, or as a whole run leaves it. */
async function kills(folder: string, before: Record<string, string>, args: string[], random: Random): Promise<Tally> {
  const contents = (): Buffer[] => Object.keys(before).map((name) => readFileSync(join(folder, name)));
  fillFolder(folder, before);
  const [old, { seconds }, whole] = [contents(), ropgen(...args), contents()];
  let faults = 0;
  for (let trial = 0; trial < KILLS; trial++) {
    fillFolder(folder, before);
    // Most kills fall near the end, where the files are written.
    const timeout = Math.ceil(1050 * seconds * random() ** 0.3);
    await once(
      spawn(process.execPath, [join(builtFolder(), 'cli.js'), ...args], {
        stdio: 'ignore',
        timeout,
        killSignal: 'SIGKILL',
      }),
      'close',
    );
    faults += Number(contents().some((bytes, at) => !bytes.equals(old[at]) && !bytes.equals(whole[at])));
  }
  return { trials: KILLS, faults };
}

function mutated(bytes: Uint8Array, random: Random): Buffer {
  const [start, length] = [Math.floor(random() * bytes.length), 1 + Math.floor(random() * 20)];
  const [head, part, tail] = [
    bytes.subarray(0, start),
    bytes.subarray(start, start + length),
    bytes.subarray(start + length),
  ];
  const flipped = part.map((byte, at) => (at === 0 ? byte ^ (1 << Math.floor(random() * 8)) : byte));
  return Buffer.concat(pick([[head], [head, tail], [head, part, part, tail], [head, flipped, tail]], random));
}

/** A fault is any error but one that is meant for the user. */
async function fuzz(attempt: () => unknown): Promise<Tally> {
  let faults = 0;
  for (const trial of range(MUTATIONS)) {
    try {
      await releaseTrees().then(attempt);
    } catch (error) {
      if (!(error instanceof UserError) && ++faults <= 3) console.error(trial, error);
    }
  }
  return { trials: MUTATIONS, faults };
}

export async function run(): Promise<boolean> {
  await prepareParser();
  const [folder, random] = [join(builtFolder(), 'faults'), seededRandom()];
  const { files } = await readCorpus({ sources: [SAMPLE] });
  const texts = Object.fromEntries(
    files.slice(0, 8).map(({ text, language }, at) => [`${at % 2}/${at}.${language}`, text]),
  );
  const model = join(folder, 'model');
  const training = ['train', SAMPLE, '--harden', 'none', '--out', model];
  const table: Record<string, Tally> = {
    'killed in training': await kills(folder, { model: 'previous' }, training, random),
    'killed in --write': await kills(folder, texts, ['hide', folder, '--write'], random),
  };

  ropgen(...training);
  ropgen('profile', SAMPLE, '--out', join(folder, 'profile'));
  const damaging = (name: string, bytes: Uint8Array, read: (path: string) => unknown): Promise<Tally> =>
    fuzz(() => {
      writeFileSync(join(folder, name), mutated(bytes, random));
      return read(join(folder, name));
    });
  const zip = zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])));
  const manifest = ['path,author', ...Object.keys(texts).map((name) => `"${name}",${name[0]}`)].join('\n');
  const asCorpus = (path: string): unknown => readCorpus({ sources: [path] });
  table['damaged model'] = await damaging('damaged', readFileSync(model), async (path) => {
    await loadModel(path);
    throw new Error('a damaged model was opened');
  });
  table['damaged zip'] = await damaging('damaged.zip', zip, asCorpus);
  table['damaged manifest'] = await damaging('damaged.csv', Buffer.from(manifest), asCorpus);
  table['damaged profile'] = await damaging('damaged.json', readFileSync(join(folder, 'profile')), (path) =>
    imitate(files[0], Object.values(readProfile(path))[0]),
  );

  const [loaded, entries] = [await loadModel(model), FOLDED_CORPORA.flatMap((corpus) => foldsOf(corpus)[0].test)];
  table['mutated source'] = await fuzz(async () => {
    const [{ text, language }] = labelledSources([pick(entries, random)]);
    const source = { text: String(mutated(Buffer.from(text.slice(0, 8000)), random)), language, wholeProgram: true };
    return [
      predict(loaded, source),
      imitate(source, styleFor(pick(loaded.profiles, random), language)),
      await hide(source),
    ];
  });
  console.table(table);
  return Object.values(table).every(({ faults }) => faults === 0);
}
