import { attributeFor } from '../../core/attributes';
import { analyse } from '../../core/semantics/program';
import type { Source } from '../../core/source';
import { Draft, type Goal, type Restyled } from '../../core/style/draft';
import { findingsOf } from '../../core/style/findings';
import { hide } from '../../core/style/hide';
import { imitate } from '../../core/style/imitate';
import type { Style } from '../../core/style/style';
import { headerReader } from '../../files/headers';
import { loadModel } from '../models/model-file';
import { attributorOf, indexOfAuthor, predict } from '../prediction';
import type { Jobs, RestyleResult } from '../protocol';
import { editsBetween } from './line-edits';

function fixed(source: Source, id: number, target?: Style): Restyled {
  const attribute = attributeFor(id);
  const steps: Goal['steps'] = (program) =>
    findingsOf(program, target)
      .filter((finding) => finding.attribute === attribute)
      .map(({ site, to }) => ({ start: site.start, end: site.end, rewrite: () => site.rewrite(to) }));
  return new Draft(analyse(source)).pursue([{ attribute, steps }]).result;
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

  const model = loadModel(restyling.model);
  const restyled =
    restyling.kind === 'imitate'
      ? imitate(source, model.profiles[indexOfAuthor(model, restyling.author)])
      : await hide(source, { attributor: attributorOf(model, source.language), author: restyling.author, onProgress });
  const predictions = { before: predict(model, source), after: predict(model, { ...source, text: restyled.text }) };
  return { ...resultOf(restyled), predictions };
}
