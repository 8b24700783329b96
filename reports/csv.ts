import { stringify } from 'csv-stringify/sync';
import { MEMORY, namesSomeone, NOT_PROOF } from '../core/verdicts.ts';
import { predictionIn, type Answer } from './report.ts';
import { describeChange } from './sections.ts';
import { weaknessOf } from './weakness.ts';

const rounded = (probability?: number): number | undefined =>
  probability && Math.min(0.9999, Number(probability.toFixed(4)));

/** A spreadsheet has no heading, and may be sorted, so each row carries what is true of them all. */
function rowOf(answer: Answer, weakness?: string): Record<string, string | number | boolean | null | undefined> {
  const { rank, file, group, claimed, verdict = 'not judged', fitsClaim, trainedOn, robustness } = answer;
  const prediction = predictionIn(answer);
  const [first, second] = prediction && namesSomeone(prediction) ? prediction.candidates : [];
  return {
    ...(rank !== undefined && { rank, group }),
    file,
    ...(claimed !== undefined && { claimed, fitsClaim, claimProbability: rounded(answer.claimProbability) }),
    verdict,
    author: first?.author,
    probability: rounded(first?.probability),
    runnerUp: second?.author,
    runnerUpProbability: rounded(second?.probability),
    trainedOn,
    ...(robustness !== undefined && {
      checkedFor: robustness?.author,
      rewritesToFlip: robustness?.flip?.changes.length,
      flip: robustness?.flip?.changes.map(describeChange).join('; '),
      passesFor: robustness?.passesFor.join('; '),
      habits: robustness?.habits.map(({ name }) => name).join('; '),
    }),
    note: [weakness, trainedOn && MEMORY, NOT_PROOF].filter(Boolean).join(' '),
    leftOut: answer.leftOut,
  };
}

/** Excel needs the byte-order mark to read accents. No cell is taken for a formula. */
export function tableOf(rows: readonly object[]): string {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return stringify([...rows], { columns, header: true, bom: true, escape_formulas: true, cast: { boolean: String } });
}

export function csvOf(answers: readonly Answer[]): string {
  const weakness = weaknessOf(answers);
  return tableOf(answers.map((answer) => rowOf(answer, weakness)));
}
