import { analyse } from '../../core/semantics/program.ts';
import type { Source } from '../../core/source.ts';
import { styleOf } from '../../core/style/measure.ts';
import type { Style } from '../../core/style/style.ts';
import { prepareParser } from '../../core/syntax/parser.ts';

export async function measure(source: Source): Promise<Style> {
  await prepareParser();
  return styleOf(analyse(source));
}
