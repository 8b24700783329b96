import { attributeFor, ATTRIBUTES } from '../../core/attributes/index.ts';
import { analyse } from '../../core/semantics/program.ts';
import { Draft, type Restyled, type Review } from '../../core/style/draft.ts';
import { withFindingsFixed } from '../../core/style/findings.ts';
import { hide } from '../../core/style/hide.ts';
import { imitation, takesPart } from '../../core/style/imitate.ts';
import { replayed } from '../../core/style/restyle.ts';
import { editsBetween } from '../../core/syntax/line-edits.ts';
import { surroundings } from '../../files/surroundings.ts';
import { CompilerReview } from '../../files/verify/compiler-check.ts';
import { hideFromModel, type Hidden } from '../hiding.ts';
import { loadModel } from '../models/model-file.ts';
import { predict } from '../prediction.ts';
import type { PortableSource, RestyleResult, Restyling } from '../protocol.ts';

export async function restyle(
  document: PortableSource,
  restyling: Restyling,
  onProgress: (fraction: number) => void,
): Promise<RestyleResult> {
  const { includeFolders, encoding = 'utf8', language } = document;
  const source = { ...document, ...surroundings(includeFolders, document.encoding)(document) };
  // An unsaved document has no folder, and its name matters only for its ending.
  const path = source.path ?? `/unsaved/Untitled.${language}`;
  const compiler = new CompilerReview({ ...source, path, encoding }, { includeFolders });
  const review: Review = restyling.verify ? compiler.review : async (draft) => draft;
  const model = restyling.model === undefined ? undefined : await loadModel(restyling.model);
  const except = restyling.except ?? [];
  const only = ATTRIBUTES.flatMap((attribute) =>
    takesPart(attribute, source) && !except.includes(attribute.id) ? attribute.id : [],
  );

  async function restyled(): Promise<Restyled & Partial<Hidden>> {
    if (restyling.kind === 'fix') return (await review(withFindingsFixed(analyse(source), restyling.rules))).result;
    if (restyling.kind === 'replay')
      return (await review(replayed(new Draft(analyse(source)), restyling.moves))).result;
    if (restyling.kind === 'imitate') return (await review(imitation(source, restyling.target, { only }))).result;
    return model
      ? hideFromModel(model, source, { author: restyling.author, only, onProgress, review })
      : hide(source, { only, onProgress, review });
  }

  const { text, counts, refused, notes, before, after } = await restyled();
  return {
    edits: editsBetween(source.text, text),
    changes: Object.entries(counts).map(([id, count]) => ({ id: Number(id), name: attributeFor(id).name, count })),
    refused: refused.map(({ attribute, line, reason }) => ({ attribute: attributeFor(attribute).name, line, reason })),
    notes,
    compilerCheck: compiler.check,
    predictions: model && {
      before: before ?? predict(model, source),
      after: after ?? predict(model, { ...source, text }),
    },
  };
}
