import { messageOf } from '../../core/errors';
import { analyse } from '../../core/semantics/program';
import type { Source } from '../../core/source';
import { styleOf } from '../../core/style/measure';
import { mergeStyles, type Style } from '../../core/style/style';
import { prepareParser } from '../../core/syntax/parser';

/** Work that several threads take from, an author at a time. */
export interface ProfileQueue {
  /** By author. */
  samples: Source[][];
  /** In shared memory: how many authors have been taken. */
  taken: Int32Array;
}

export interface Profiled {
  author: number;
  profile: Style;
  /** For each file whose style could not be measured, one line that says why. */
  failures: string[];
}

function profileOf(author: number, sample: readonly Source[]): Profiled {
  const failures: string[] = [];
  const styles = sample.flatMap((source) => {
    try {
      return [styleOf(analyse(source))];
    } catch (error) {
      failures.push(`The habits in ${source.path ?? 'a file'} could not be measured: ${messageOf(error)}`);
      return [];
    }
  });
  return { author, profile: mergeStyles(styles), failures };
}

export async function workThrough({ samples, taken }: ProfileQueue): Promise<Profiled[]> {
  const done: Profiled[] = [];
  for (let author; (author = Atomics.add(taken, 0, 1)) < samples.length;) {
    await prepareParser();
    done.push(profileOf(author, samples[author]));
  }
  return done;
}
