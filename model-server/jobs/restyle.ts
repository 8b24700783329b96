import { attributeFor } from '../../core/attributes';
import { analyse } from '../../core/semantics/program';
import type { Source } from '../../core/source';
import type { Restyled } from '../../core/style/draft';
import { withFindingsFixed } from '../../core/style/findings';
import { hide } from '../../core/style/hide';
import { imitate } from '../../core/style/imitate';
import { talliesOf } from '../../core/style/measure';
import type { Style } from '../../core/style/style';
import { headerReader } from '../../files/headers';
import { hideFromModel } from '../hiding';
import { loadModel } from '../models/model-file';
import { indexOfAuthor, predict } from '../prediction';
import type { Jobs, RestyleResult } from '../protocol';
import { editsBetween } from './line-edits';

/** The attribute's tallies alone are the target, so no other attribute has findings. */
function fixed(source: Source, id: number, target?: Style): Restyled {
  const program = analyse(source);
  const tallies = target ? target[id] : talliesOf(program, attributeFor(id));
  return withFindingsFixed(program, { [id]: tallies }).result;
}

export async function restyle(
  { source: portable, restyling }: Jobs['restyle']['params'],
  onProgress: (fraction: number) => void,
): Promise<RestyleResult> {
  const source: Source = { ...portable, headers: headerReader(portable.includeFolders) };
  const resultOf = ({ text, refused, notes }: Restyled): RestyleResult => ({
    edits: editsBetween(source.text, text),
    refused: refused.map(({ attribute, line, reason }) => ({ attribute: attributeFor(attribute).name, line, reason })),
    notes,
  });
  if (restyling.kind === 'fix') return resultOf(fixed(source, restyling.attribute, restyling.target));
  if (!restyling.model) return resultOf(await hide(source, { onProgress }));

  const model = await loadModel(restyling.model);
  if (restyling.kind === 'hide') {
    const { before, after, ...hidden } = await hideFromModel(model, source, { author: restyling.author, onProgress });
    return { ...resultOf(hidden), predictions: { before, after } };
  }
  const imitated = imitate(source, model.profiles[indexOfAuthor(model, restyling.author)]);
  const predictions = { before: predict(model, source), after: predict(model, { ...source, text: imitated.text }) };
  return { ...resultOf(imitated), predictions };
}
