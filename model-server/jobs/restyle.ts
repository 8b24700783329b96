import { attributeFor, ATTRIBUTES } from '../../core/attributes/index.ts';
import { analyse } from '../../core/semantics/program.ts';
import type { Source } from '../../core/source.ts';
import { Draft, type Restyled } from '../../core/style/draft.ts';
import { withFindingsFixed } from '../../core/style/findings.ts';
import { hide } from '../../core/style/hide.ts';
import { imitate, takesPart } from '../../core/style/imitate.ts';
import { replayed } from '../../core/style/restyle.ts';
import { editsBetween } from '../../core/syntax/line-edits.ts';
import { hideFromModel, type Hidden } from '../hiding.ts';
import { loadModel } from '../models/model-file.ts';
import { predict } from '../prediction.ts';
import type { RestyleResult, Restyling } from '../protocol.ts';

export async function restyle(
  source: Source,
  restyling: Restyling,
  onProgress: (fraction: number) => void,
): Promise<RestyleResult> {
  const model = restyling.model === undefined ? undefined : await loadModel(restyling.model);
  const except = restyling.except ?? [];
  const only = ATTRIBUTES.flatMap((attribute) =>
    takesPart(attribute, source) && !except.includes(attribute.id) ? attribute.id : [],
  );

  function restyled(): Restyled | Promise<Restyled & Partial<Hidden>> {
    if (restyling.kind === 'fix') return withFindingsFixed(analyse(source), restyling.rules).result;
    if (restyling.kind === 'replay') return replayed(new Draft(analyse(source)), restyling.moves).result;
    if (restyling.kind === 'imitate') return imitate(source, restyling.target, { only });
    return model
      ? hideFromModel(model, source, { author: restyling.author, only, onProgress })
      : hide(source, { only, onProgress });
  }

  const { text, counts, refused, notes, before, after }: Restyled & Partial<Hidden> = await restyled();
  return {
    edits: editsBetween(source.text, text),
    changes: Object.entries(counts).map(([id, count]) => ({ id: Number(id), name: attributeFor(id).name, count })),
    refused: refused.map(({ attribute, line, reason }) => ({ attribute: attributeFor(attribute).name, line, reason })),
    notes,
    predictions: model && {
      before: before ?? predict(model, source),
      after: after ?? predict(model, { ...source, text }),
    },
  };
}
