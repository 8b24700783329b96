import { readCorpus, type LabelledSource } from '../corpus/corpus';
import { featuresOf } from '../features/views';
import type { Model } from '../models/model';
import { saveModel } from '../models/model-file';

export interface TrainingOptions {
  seed?: number;
  settings?: Record<string, unknown>;
  onProgress?: (fraction: number, message: string) => void;
}

export interface TrainingSummary {
  authors: number;
  files: number;
  /** For each file that was left out, one line that says why. */
  skipped: string[];
  warnings: string[];
  /** Absent when no author has two files. */
  heldOut?: { files: number; accuracy: number };
}

export async function trainOn(files: readonly LabelledSource[]): Promise<Model> {
  const authors = [...new Set(files.map((file) => file.author))];
  const features = authors.map(
    (author) => new Set(files.filter((file) => file.author === author).flatMap((file) => [...featuresOf(file).hashes])),
  );
  return { authors, features, profiles: authors.map(() => ({})) };
}

export async function trainModel(
  options: TrainingOptions & { sources: string[]; out: string },
): Promise<TrainingSummary> {
  const { files, skipped } = readCorpus(options.sources);
  const model = await trainOn(files);
  saveModel(model, options.out);
  options.onProgress?.(1, 'Saved');
  return { authors: model.authors.length, files: files.length, skipped, warnings: [] };
}
