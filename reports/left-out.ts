/** How reports say who was left out, and why. */
import type { LeftOut } from '../model-server/protocol.ts';
import type { Answer, Section } from './report.ts';

const MOST_FILES_NAMED = 3;

function subjectOf({ author, group, files }: LeftOut): string {
  if (!author) return files[0];
  return group ? `${author} (${group})` : author;
}

export function describeLeftOut(entry: LeftOut): string {
  const { author, files, reason } = entry;
  const more = files.length > MOST_FILES_NAMED ? ` and ${files.length - MOST_FILES_NAMED} more` : '';
  const where = author && files.length > 0 ? ` (${files.slice(0, MOST_FILES_NAMED).join(', ')}${more})` : '';
  return `${subjectOf(entry)}: ${reason}${where}`;
}

/** A line for each reason, which names everyone. */
export function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  return [...Map.groupBy(leftOut, ({ reason }) => reason)].map(
    ([reason, alike]) => `Left out (${reason}): ${alike.map(subjectOf).join(', ')}.`,
  );
}

/** None where nobody was left out. */
export function leftOutSections(answers: readonly Answer[]): Section[] {
  const lines = answers.flatMap(({ leftOut: reason, claimed, rank, group, file, files = [file] }) => {
    // Only in an audit is the claimed author the one who handed it in.
    const entry = rank === undefined ? { files: [file] } : { author: claimed, group, files };
    return reason === undefined ? [] : describeLeftOut({ ...entry, reason });
  });
  const blocks = lines.map((text) => ({ kind: 'text' as const, text, isWarning: true }));
  return blocks.length > 0 ? [{ heading: `Left out, and not judged: ${blocks.length}`, blocks }] : [];
}
