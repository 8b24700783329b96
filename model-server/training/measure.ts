import { analyse } from '../../core/semantics/program';
import type { Source } from '../../core/source';
import { styleOf } from '../../core/style/measure';
import type { Style } from '../../core/style/style';
import { prepareParser } from '../../core/syntax/parser';

export async function measure(source: Source): Promise<Style> {
  await prepareParser();
  return styleOf(analyse(source));
}
