import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { group, least } from 'd3-array';
import { shuffled, type Random } from '../../core/random';
import type { Source } from '../../core/source';
import type { Style } from '../../core/style/style';
import type { LabelledSource } from '../corpus/corpus';
import { workThrough, type Profiled, type ProfileQueue } from './profile-queue';

export interface Profiles {
  /** By author. */
  profiles: Style[];
  failures: string[];
}

/** Source that is run as it is, by a test or a benchmark, has no script that a thread could start from. */
const IS_BUILT = import.meta.url.endsWith('.js');

/** As many files as fit, and at least one, in each language that the author writes. */
function sampleOf(files: readonly LabelledSource[], characters: number, random: Random): Source[] {
  const byLanguage = [...group(files, ({ language }) => language).values()];
  return byLanguage.flatMap((written) => {
    let room = characters / byLanguage.length;
    const fitting = shuffled(written, random).filter(({ text }) => text.length <= room && (room -= text.length) >= 0);
    return fitting.length > 0 ? fitting : (least(written, ({ text }) => text.length) as Source);
  });
}

async function onAnotherThread(queue: ProfileQueue): Promise<Profiled[]> {
  const worker = new Worker(new URL('profile-worker.js', import.meta.url), { workerData: queue });
  const [done] = await once(worker, 'message');
  return done;
}

/**
 * Measuring style costs many times what learning from a file does, so each author's profile comes from a sample, an
 * equal share of `characters`. Another thread starts on it now; the function that is returned joins in and finishes.
 */
export function startProfiles(
  files: readonly LabelledSource[],
  authors: readonly string[],
  characters: number,
  random: Random,
): () => Promise<Profiles> {
  const byAuthor = group(files, ({ author }) => author);
  const samples = authors.map((author) =>
    sampleOf(byAuthor.get(author) ?? [], characters / authors.length, random).map(({ text, language, path }) => ({
      text,
      language,
      path,
    })),
  );
  const queue = { samples, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const elsewhere = IS_BUILT ? onAnotherThread(queue) : [];
  return async () => {
    const done = (await Promise.all([elsewhere, workThrough(queue)])).flat().sort((a, b) => a.author - b.author);
    return { profiles: done.map(({ profile }) => profile), failures: done.flatMap(({ failures }) => failures) };
  };
}
