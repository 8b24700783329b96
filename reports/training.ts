import { counted } from '../core/numbers.ts';
import type { TrainingSummary } from '../model-server/protocol.ts';
import { leftOutLines } from './left-out.ts';

export function trainingLines({ authors, files, device, skipped, leftOut, heldOut }: TrainingSummary): string[] {
  const lines = [`Trained a model on ${counted(files, 'file')} by ${counted(authors, 'author')}, using ${device}.`];
  if (skipped.length > 0) lines.push(`${counted(skipped.length, 'item')} had to be left out.`);
  if (heldOut) {
    const right = Math.round(heldOut.accuracy * heldOut.files);
    lines.push(
      `Trained on a part of the files, it named the author of ${right} of ${heldOut.files} that were held out.`,
    );
  }
  return [...lines, ...leftOutLines(leftOut)];
}
