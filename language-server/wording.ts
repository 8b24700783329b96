/** How predictions and results are put to the user. No wording here claims more than the verdict does. */
import { counted, percent } from '../core/numbers.ts';
import { labelOf, MEMORY, namesSomeone, NOT_PROOF } from '../core/verdicts.ts';
import { describeCheck } from '../files/verify/check-result.ts';
import type { Prediction, RestyleResult, Restyling } from '../model-server/protocol.ts';
import type { Authorship, Message } from './protocol.ts';

const EXPLANATIONS: Record<Prediction['verdict'], string> = {
  attributed: `The likeliest of the model's authors. ${NOT_PROOF}`,
  uncertain: 'The model is not sure: treat this as a guess.',
  unknown: "This file is unlike the work of any of the model's authors.",
  'too-short': 'There is too little code here to tell.',
};

export function authorshipOf(prediction: Prediction): Authorship {
  const { verdict, trainedOn, candidates } = prediction;
  const memory = trainedOn ? ` ${MEMORY}` : '';
  const named = namesSomeone(prediction) ? candidates : [];
  const rows = named.map(({ author, probability }) => `${author} ${percent(probability)}`).join('\n');
  const explanation = `${EXPLANATIONS[verdict]}${memory}\n\n${rows}`.trimEnd();
  return { state: 'predicted', prediction, label: labelOf(prediction), explanation };
}

function outcomeOf(restyling: Restyling, { edits, predictions }: RestyleResult): Pick<Message, 'level' | 'headline'> {
  const first = predictions?.after.candidates[0].author;
  if (restyling.kind === 'hide' && predictions && first === restyling.author?.normalize()) {
    return { level: 'warning', headline: `Not hidden: ${first} is still the model's first candidate.` };
  }
  if (edits.length === 0) return { level: 'info', headline: 'Nothing was changed.' };
  if (restyling.kind === 'imitate') return { level: 'info', headline: `Restyled towards ${restyling.name}.` };
  if (restyling.kind === 'fix') return { level: 'info', headline: 'Fixed.' };
  if (restyling.kind === 'replay') return { level: 'info', headline: 'Rewritten.' };
  const headline = predictions
    ? `Restyled: this model no longer puts ${restyling.author} first. Another model, or a reader, still may.`
    : "Restyled away from this file's habits.";
  // Someone else could now be blamed, as the notes say.
  return { level: predictions?.after.verdict === 'attributed' ? 'warning' : 'info', headline };
}

function compilerNotes({ kind }: Restyling, { compilerCheck }: RestyleResult): string[] {
  // A fix that simply worked gets no notice at all.
  if (!compilerCheck || (kind === 'fix' && compilerCheck.status === 'passed')) return [];
  const words = describeCheck(compilerCheck);
  return [`${words[0].toUpperCase()}${words.slice(1)}.`];
}

export function restyleMessage(restyling: Restyling, result: RestyleResult): Message {
  const { predictions, refused } = result;
  const notes = [
    ...(predictions ? [`Before: ${labelOf(predictions.before)}. After: ${labelOf(predictions.after)}.`] : []),
    ...compilerNotes(restyling, result),
    ...(refused.length ? [`${counted(refused.length, 'place')} could not be changed safely.`] : []),
    ...result.notes,
  ];
  const details = refused.map(
    ({ attribute, line, reason }) => `Refused at line ${line} of the original (${attribute}): ${reason}`,
  );
  return { ...outcomeOf(restyling, result), notes, details };
}
