import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from '../../core/errors';
import { languageOf, type Language } from '../../core/languages';
import { seededRandom } from '../../core/random';
import type { Attributor } from '../../core/style/attributor';
import { prepareParser } from '../../core/syntax/parser';
import { chooseBackend, type BackendChoice } from '../backends/choose';
import { readCorpus, type Corpus, type LabelledSource } from '../corpus/corpus';
import { withoutRepeats } from '../corpus/repeats';
import { fingerprintsOf } from '../features/fingerprints';
import { Passages } from '../features/passages';
import { augment } from '../hardening/augment';
import { HARDENINGS } from '../hardening/hardenings';
import { architectureOf } from '../models/architecture';
import type { Model } from '../models/model';
import { saveModel } from '../models/model-file';
import { settingsWith } from '../models/settings';
import { attributorOf } from '../prediction';
import { authorsOf, examplesOf } from './examples';
import { learn, type Learnt } from './learn';
import { startProfiles } from './profiles';
import { warningsOn } from './warnings';

export interface TrainingOptions {
  seed?: number;
  settings?: Record<string, unknown>;
  backend?: BackendChoice;
  /** The texts of the starter code. */
  template?: readonly string[];
  /** Called at most once for each hundredth of the work. */
  onProgress?: (fraction: number, message: string) => void;
}

export interface TrainingSummary extends Pick<Learnt, 'heldOut'> {
  /** What it was trained on, such as "the CPU". */
  device: string;
  authors: number;
  files: number;
  /** For each file that was left out, one line that says why. */
  skipped: string[];
  warnings: string[];
}

type Trained = TrainingSummary & { model: Model };

/** Where on the progress bar each stage ends. */
const STAGES = { plain: { read: 0.25, copied: 0.25 }, hardened: { read: 0.03, copied: 0.7 } };

function ownWorkIn(given: readonly LabelledSource[], template: Passages): Corpus {
  const stripped = given.map((file) => ({ ...file, text: template.removeFrom(file.text) }));
  const isBlank = ({ text }: LabelledSource): boolean => !/\S/.test(text);
  const { files, skipped } = withoutRepeats(stripped.filter((file) => !isBlank(file)));
  return {
    files,
    skipped: [...stripped.filter(isBlank).map(({ path }) => `${path} is only starter code`), ...skipped],
  };
}

async function train(given: readonly LabelledSource[], options: TrainingOptions): Promise<Trained> {
  const settings = settingsWith(options.settings);
  const template = (options.template ?? []).reduce((known, text) => known.add(text), new Passages());
  const { files, skipped } = ownWorkIn(given, template);
  const authors = authorsOf(files, skipped);
  const { backend, device } = await chooseBackend(options.backend ?? 'auto', settings);
  const architecture = await architectureOf(settings);
  const [trainer, random] = [architecture.trainer(settings, backend), seededRandom(options.seed)];
  const { full, sub } = HARDENINGS[settings.harden];
  const isAugmented = full.length + sub.length > 0;
  const { read, copied } = STAGES[isAugmented ? 'hardened' : 'plain'];
  let reported = -1;
  const report = (from: number, to: number, fraction: number, message: string): void => {
    const percent = Math.floor(100 * (from + (to - from) * fraction));
    if (percent > reported) options.onProgress?.(percent / 100, message);
    reported = Math.max(reported, percent);
  };

  const finishProfiles = startProfiles(files, authors, settings.profileCharacters, seededRandom(options.seed));
  if (settings.arch === 'pbnn') await prepareParser();
  let done = 0;
  const { examples, languages } = examplesOf(files, authors, (file, features) => {
    report(0, read, ++done / files.length, 'Reading');
    return trainer.admit(architecture.read(file, settings, features), true);
  });
  const known = {
    settings,
    authors,
    languages,
    template,
    fingerprints: fingerprintsOf(examples.map(({ skeleton }) => skeleton)),
  };

  const early = isAugmented ? await finishProfiles() : undefined;
  const plainAttributor = async (): Promise<(language: Language) => Attributor> => {
    const plain = await learn(examples, trainer, { ...settings, harden: 'none', rehearsals: 0 }, random, () => {});
    return (language) => attributorOf({ ...known, ...plain, profiles: early?.profiles ?? [] }, language);
  };
  const onCopied = (fraction: number): void => report(read, copied, fraction, 'Restyling');
  const uncopied = early
    ? await augment({
        examples,
        languages,
        profiles: early.profiles,
        settings,
        trainer,
        random,
        plainAttributor,
        onProgress: onCopied,
      })
    : [];

  const { heldOut, ...learnt } = await learn(examples, trainer, settings, random, (fraction, message) =>
    report(copied, 0.99, fraction, message),
  );
  const { profiles, failures } = early ?? (await finishProfiles());
  const model = { ...known, ...learnt, profiles };
  const lost = [...new Set(given.map(({ author }) => author))].filter((author) => !authors.includes(author));
  const warnings = [
    ...lost.map((author) => `${author} is not in the model: none of their files is their own.`),
    ...warningsOn(model, examples),
    ...failures,
    ...uncopied,
  ];
  return { model, authors: authors.length, files: files.length, skipped, heldOut, device, warnings };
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

export async function trainModel(
  options: TrainingOptions & { sources: string[]; out: string },
): Promise<TrainingSummary> {
  checkDestination(options.out, options.sources);
  const { files, skipped } = readCorpus(options.sources);
  const { model, ...report } = await train(files, options);
  saveModel(model, options.out);
  options.onProgress?.(1, 'Saved');
  return { ...report, skipped: [...skipped, ...report.skipped] };
}
