import { resolve } from 'node:path';
import { readCorpus } from '../../model-server/corpus/corpus.ts';

export const SAMPLE = resolve(import.meta.dirname, '../../media/sample');
export const { files } = await readCorpus({ sources: [`${SAMPLE}/authors`] });

/** A trainer, and the sample as a course for it. */
export async function courseFor(architecture, settings, backend = 'cpu') {
  const trainer = architecture.trainer(settings, backend);
  const authors = [...new Set(files.map(({ author }) => author))];
  const originals = files.map((file) => ({
    author: authors.indexOf(file.author),
    features: trainer.admit(architecture.read(file, settings), true),
  }));
  return { trainer, course: { authors: authors.length, originals, extended: originals } };
}
