import type { Language } from '../../core/languages.ts';
import { seededRandom } from '../../core/random.ts';
import type { Source } from '../../core/source.ts';
import type { Attributor } from '../../core/style/attributor.ts';
import { prepareParser } from '../../core/syntax/parser.ts';
import { needWritable } from '../../files/save.ts';
import { chooseBackend, type BackendChoice } from '../backends/choose.ts';
import { readCorpus, type LabelledSource, type Sources } from '../corpus/corpus.ts';
import { leftOutOf, type LeftOut, type Omission } from '../corpus/omissions.ts';
import { ownWorkIn } from '../corpus/repeats.ts';
import { fingerprintsOf } from '../features/fingerprints.ts';
import { Passages } from '../features/passages.ts';
import { featuresOf } from '../features/views.ts';
import { augment } from '../hardening/augment.ts';
import { HARDENINGS } from '../hardening/hardenings.ts';
import { architectureOf } from '../models/architecture.ts';
import type { Model } from '../models/model.ts';
import { saveModel } from '../models/model-file.ts';
import { settingsWith } from '../models/settings.ts';
import { attributorOf } from '../prediction.ts';
import { authorsOf, examplesOf } from './examples.ts';
import { learn, type Learnt } from './learn.ts';
import { startProfiles } from './profiles.ts';
import { warningsOn } from './warnings.ts';

export interface TrainingOptions {
  seed?: number;
  settings?: Record<string, unknown>;
  backend?: BackendChoice;
  template?: Passages;
  /** Files that the samples are pieces of. An answer about one is a memory too. */
  remembered?: readonly Source[];
  /** What was left out before the files were given. */
  omitted?: readonly Omission[];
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
  leftOut: LeftOut[];
  warnings: string[];
}

type Trained = TrainingSummary & { model: Model };

/** Where on the progress bar each stage ends. */
const STAGES = { plain: { read: 0.25, copied: 0.25 }, hardened: { read: 0.03, copied: 0.7 } };

async function train(given: readonly LabelledSource[], options: TrainingOptions): Promise<Trained> {
  const settings = settingsWith(options.settings);
  const { template = new Passages() } = options;
  const { files, omitted, skipped } = ownWorkIn(given, template);
  const leftOut = leftOutOf([...(options.omitted ?? []), ...omitted], files);
  const authors = authorsOf(files, leftOut);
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
    fingerprints: fingerprintsOf(
      [...examples, ...(options.remembered ?? []).map(featuresOf)].map(({ skeleton }) => skeleton),
    ),
  };

  const early = isAugmented ? await finishProfiles() : undefined;
  const plainAttributor = async (): Promise<(language: Language) => Attributor> => {
    const plain = await learn(examples, trainer, { ...settings, harden: 'none', rehearsals: 0 }, random, () => {});
    return (language) => attributorOf({ ...known, ...plain, profiles: early?.unabridged ?? [] }, language);
  };
  const onCopied = (fraction: number): void => report(read, copied, fraction, 'Restyling');
  const uncopied = early
    ? await augment({
        examples,
        languages,
        profiles: early.unabridged,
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
  const warnings = [...warningsOn(model, examples), ...failures, ...uncopied];
  return { model, authors: authors.length, files: files.length, skipped, leftOut, heldOut, device, warnings };
}

/** Trains in memory. */
export async function trainOn(files: readonly LabelledSource[], options: TrainingOptions = {}): Promise<Model> {
  return (await train(files, options)).model;
}

export async function trainModel(options: TrainingOptions & Sources & { out: string }): Promise<TrainingSummary> {
  needWritable(options.out, [
    ...(options.sources ?? []),
    ...(options.people ?? []).map(({ path }) => path),
    ...(options.templates ?? []),
  ]);
  const { files, skipped, warnings, ...known } = await readCorpus(options);
  const { model, ...report } = await train(files, { ...options, ...known });
  saveModel(model, options.out);
  options.onProgress?.(1, 'Saved');
  return { ...report, skipped: [...skipped, ...report.skipped], warnings: [...warnings, ...report.warnings] };
}
