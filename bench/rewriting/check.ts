import { basename, join } from 'node:path';
import type { Attribute } from '../../core/attributes/attribute.ts';
import { fillFolder } from '../../files/verify/folders.ts';
import { CACHE, digest } from '../harness/cache.ts';
import { faultOf } from '../harness/compare.ts';
import { FILE_NAMES } from '../harness/outcome.ts';
import type { Move } from './moves.ts';
import { sourceOf, type Specimen } from './specimen.ts';

interface Attempt {
  text: string;
  /** Absent if the text behaves as it did. */
  fault?: string;
}

async function attemptMove(specimen: Specimen, move: Move, attributes: readonly Attribute[]): Promise<Attempt> {
  let text: string;
  try {
    ({ text } = await move.apply(sourceOf(specimen), attributes));
  } catch (error) {
    const details = error instanceof Error ? error.stack?.split('\n', 2).join('') : JSON.stringify(error);
    return { text: specimen.text, fault: `it throws ${details}` };
  }
  return text === specimen.text ? { text } : { text, fault: await faultOf(specimen, text) };
}

/** Leaves out every attribute that the fault does not need, half of them at a time while that works. */
async function narrow(specimen: Specimen, move: Move, failed: Attempt): Promise<[readonly Attribute[], Attempt]> {
  let [suspects, attempt] = [move.attributes, failed];
  for (let size = suspects.length >> 1; size > 0; size >>= 1) {
    for (let from = 0; from < suspects.length && suspects.length > size;) {
      const fewer = suspects.toSpliced(from, size);
      const without = await attemptMove(specimen, move, fewer);
      if (without.fault) [suspects, attempt] = [fewer, without];
      else from += size;
    }
  }
  return [suspects, attempt];
}

/** Makes a move and checks the result. A fault names its attribute, and the folder where the pair is kept. */
export async function checkMove(specimen: Specimen, move: Move): Promise<Attempt> {
  const first = await attemptMove(specimen, move, move.attributes);
  if (!first.fault) return first;
  const [suspects, { text, fault }] = await narrow(specimen, move, first);
  const blame = suspects.map(({ id, name }) => `${id} ${name}`).join(' with ');
  const summary = `attribute ${blame}, on ${specimen.title} (${move.title}): ${fault}`;
  const ids = suspects.map(({ id }) => id).join('+');
  const kept = join('failures', `${ids}-${basename(specimen.title)}-${digest(text).slice(0, 6)}`);
  const name = FILE_NAMES[specimen.language];
  fillFolder(join(CACHE, kept), {
    [`before/${name}`]: specimen.text,
    [`after/${name}`]: text,
    stdin: specimen.stdin ?? '',
    'fault.txt': `${summary}\n`,
  });
  return { text: first.text, fault: `${summary} [.cache/${kept}]` };
}
