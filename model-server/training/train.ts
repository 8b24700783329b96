import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from '../../core/errors';
import { languageOf } from '../../core/languages';
import { seededRandom } from '../../core/random';
import { readCorpus, withoutRepeats, type LabelledSource } from '../corpus/corpus';
import { fingerprintsOf } from '../features/fingerprints';
import type { Model } from '../models/model';
import { saveModel } from '../models/model-file';
import { settingsWith } from '../models/settings';
import { authorsOf, examplesOf } from './examples';
import { learn, type Learnt } from './learn';
import { startProfiles } from './profiles';

export interface TrainingOptions {
  seed?: number;
  settings?: Record<string, unknown>;
  /** False leaves every author's profile empty, for a model that will only predict. */
  profiles?: boolean;
  /** Called at most once for each hundredth of the work. */
  onProgress?: (fraction: number, message: string) => void;
}

export interface TrainingSummary extends Pick<Learnt, 'heldOut'> {
  authors: number;
  files: number;
  /** For each file that was left out, one line that says why. */
  skipped: string[];
  warnings: string[];
}

type Trained = Pick<TrainingSummary, 'heldOut' | 'warnings'> & { model: Model };

/** Where on the progress bar each stage ends. */
const [READ, LEARNT] = [0.25, 0.97];

async function train(given: readonly LabelledSource[], options: TrainingOptions): Promise<Trained> {
  const settings = settingsWith(options.settings);
  const files = withoutRepeats(given);
  const authors = authorsOf(files);
  let reported = -1;
  const report = (fraction: number, message: string): void => {
    const percent = Math.floor(100 * fraction);
    if (percent > reported) options.onProgress?.(fraction, message);
    reported = percent;
  };

  const finishProfiles =
    options.profiles === false
      ? async () => ({ profiles: authors.map(() => ({})), failures: [] })
      : startProfiles(files, authors, settings.profileCharacters, seededRandom(options.seed));
  let read = 0;
  const corpus = examplesOf(files, authors, () => report((READ * ++read) / files.length, 'Reading'));
  const fingerprints = fingerprintsOf(corpus.examples.map(({ skeleton }) => skeleton));
  const { network, calibration, heldOut } = learn(corpus, settings, seededRandom(options.seed), (fraction, message) =>
    report(READ + (LEARNT - READ) * fraction, message),
  );
  report(0.99, 'Measuring habits');
  const { profiles, failures } = await finishProfiles();
  const model = { settings, authors, languages: corpus.languages, calibration, fingerprints, network, profiles };
  return { model, heldOut, warnings: [...warningsOn(model), ...failures] };
}

/** Trains in memory. */
export async function trainOn(files: readonly LabelledSource[], options: TrainingOptions = {}): Promise<Model> {
  return (await train(files, options)).model;
}

/** Fails before the work rather than after it. */
function checkDestination(out: string, sources: readonly string[]): void {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${out} is a folder, but the model needs a file name`);
  }
  if (languageOf(out) || sources.some((source) => resolve(source) === resolve(out))) {
    throw new UserError(`${out} names a source file, which the model would replace`);
  }
  try {
    accessSync(dirname(out), constants.W_OK);
  } catch {
    throw new UserError(`${out} can't be written: its folder is missing or read-only`);
  }
}

function warningsOn({ authors, languages, calibration }: Model): string[] {
  const warnings = [];
  if (calibration.leastLead === null) {
    warnings.push(
      'No file will be attributed: testing the model takes an author with two files of five lines or more.',
    );
  }
  const writersOf = (language: string): string[] =>
    authors.filter((_, at) => languages[at].some((own) => own === language));
  for (const language of new Set(languages.flat())) {
    const [writer, ...others] = writersOf(language);
    if (others.length === 0) warnings.push(`No ${language} file will be attributed: only ${writer} wrote any.`);
  }
  return warnings;
}

export async function trainModel(
  options: TrainingOptions & { sources: string[]; out: string },
): Promise<TrainingSummary> {
  checkDestination(options.out, options.sources);
  const { files, skipped } = readCorpus(options.sources);
  const { model, ...report } = await train(files, options);
  saveModel(model, options.out);
  options.onProgress?.(1, 'Saved');
  return { authors: model.authors.length, files: files.length, skipped, ...report };
}
