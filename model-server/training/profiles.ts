import { least } from 'd3-array';
import type { Language } from '../../core/languages.ts';
import { shuffled, type Random } from '../../core/random.ts';
import type { Source } from '../../core/source.ts';
import { profileFrom, type Profile } from '../../core/style/profile.ts';
import { shareableProfile } from '../../core/style/shareable.ts';
import type { Style } from '../../core/style/style.ts';
import type { LabelledSource } from '../corpus/corpus.ts';
import { startWork } from '../threads/pool.ts';

export interface Profiles {
  /** By author, as a model may hold them. */
  profiles: Profile[];
  /** The same with their strings and uncommon numbers, for training's own copies, which nobody sees. */
  unabridged: Profile[];
  failures: string[];
}

/** As many files as fit, and at least one, in each language that the author writes. */
function sampleOf(files: readonly LabelledSource[], characters: number, random: Random): Source[] {
  const byLanguage = [...Map.groupBy(files, ({ language }) => language).values()];
  return byLanguage.flatMap((written) => {
    if (characters === 0) return [];
    let room = characters / byLanguage.length;
    const fitting = shuffled(written, random).filter(({ text }) => text.length <= room && (room -= text.length) >= 0);
    return fitting.length > 0 ? fitting : (least(written, ({ text }) => text.length) as Source);
  });
}

/**
 * Measuring style costs many times what learning from a file does, so each author's profile comes from a sample, an
 * equal share of `characters`. Other threads start on it now; the function that is returned joins in and finishes.
 */
export function startProfiles(
  files: readonly LabelledSource[],
  authors: readonly string[],
  characters: number,
  random: Random,
): () => Promise<Profiles> {
  const byAuthor = Map.groupBy(files, ({ author }) => author);
  const samples = authors.flatMap((name, author) =>
    sampleOf(byAuthor.get(name) ?? [], characters / authors.length, random).map((source) => ({ author, source })),
  );
  const jobs = samples.map(({ source: { text, language, path } }) => ({ text, language, path }));
  const work = startWork({ task: 'style', jobs, jobsPerThread: 40 });
  return async () => {
    const [styles, failures] = [authors.map((): [Language, Style][] => []), [] as string[]];
    for await (const [at, outcome] of work) {
      const { author, source } = samples[at];
      if ('result' in outcome) styles[author].push([source.language, outcome.result]);
      else failures.push(`The habits in ${source.path ?? 'a file'} could not be measured: ${outcome.failure}`);
    }
    const unabridged = styles.map(profileFrom);
    return { profiles: unabridged.map(shareableProfile), unabridged, failures };
  };
}
