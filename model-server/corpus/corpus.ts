import { UserError } from '../../core/errors.ts';
import type { Source } from '../../core/source.ts';
import { readSource, sourceFrom, type SourceFile } from '../../files/sources.ts';
import { Passages } from '../features/passages.ts';
import { absencesAmong } from './absences.ts';
import { excluderOf, foreignByName, isGenerated } from './foreign.ts';
import { readHistories } from './history.ts';
import { areMost } from './layouts/layout.ts';
import { isManifest } from './manifest.ts';
import { omit, omitFor, warningsOf, type Omission } from './omissions.ts';
import { isNumberedAnew, namesAmong, spellingAmong } from './people.ts';
import { inSource, needCode, ofPerson, type Placed, type Placing } from './placing.ts';
import { encodingWarnings, numberingWarnings } from './warnings.ts';

export interface LabelledSource extends Source {
  author: string;
  /** The project, assignment or period. Calibration holds a group's files out together. */
  group?: string;
  fold?: string;
  /** Moodle's number for what the file was handed in with. */
  submission?: string;
  /** As it was read from disk. */
  encoding?: string;
  /** The author is a namesake or anonymous, and so has another name in each assignment. */
  isNumberedAnew?: boolean;
}

export interface Corpus {
  files: LabelledSource[];
  omitted: Omission[];
  /** The warnings of what was left out, a line each. */
  skipped: string[];
}

interface WholeCorpus extends Corpus {
  template: Passages;
  remembered: Source[];
  /** Of files that were not left out. */
  warnings: string[];
}

/** Where the authors' code is. */
export interface Sources {
  /** Folders and archives that hold several authors, and CSV manifests. */
  sources?: readonly string[];
  /** How those folders and archives are laid out. */
  pattern?: string;
  /** Files, folders and archives that are all one person's. */
  people?: readonly { author: string; path: string }[];
  repositories?: readonly string[];
  exclude?: readonly string[];
  /** Starter code, which counts for nobody. */
  templates?: readonly string[];
  /** Of the sources, manifests and names in zips that are not Unicode. */
  encoding?: string;
}

function sourceOf({ path, bytes }: Placed, encoding?: string): SourceFile {
  return bytes ? sourceFrom(path, bytes, encoding) : readSource(path, encoding);
}

function read(placed: readonly Placed[], { exclude, encoding }: Sources): Corpus {
  const isExcluded = excluderOf(exclude);
  const outcomeOf = (file: Placed): LabelledSource | Omission => {
    const { name, below, problem, author, group, fold, submission } = file;
    const objection = problem ?? (isExcluded(name) ? 'excluded' : foreignByName(below ?? ''));
    if (objection) return omit(file, objection);
    try {
      const source = sourceOf(file, encoding);
      if (!/\S/.test(source.text)) return omit(file, 'empty');
      if (below !== undefined && isGenerated(source.text)) return omit(file, 'generated');
      return { ...source, author, group, fold, submission, isNumberedAnew: isNumberedAnew(file, author) };
    } catch (error) {
      return omitFor(error, file);
    }
  };
  const outcomes = placed.map(outcomeOf);
  const omitted = outcomes.filter((outcome) => 'reason' in outcome);
  return { files: outcomes.filter((outcome) => 'text' in outcome), omitted, skipped: warningsOf(omitted) };
}

/** What the files at a path say, less those that are nobody's own. There may be none. */
export async function readWork(path: string, encoding?: string): Promise<Corpus> {
  return read((await ofPerson('', path, encoding)).placed, { encoding });
}

/** Where people are in several sources, each is an assignment, unless it says that it holds several. */
function grouped(parts: readonly Placing[], saysGroups: boolean): Placed[] {
  const authorsIn = parts.map(({ placed }) => [...new Set(placed.map(({ author }) => author))]);
  const appearances = Map.groupBy(authorsIn.flat(), String);
  const isInSeveral = (author: string): boolean => appearances.get(author)?.length !== 1;
  return parts.flatMap(({ source, placed }, at) => {
    const keepsGroups = saysGroups || isManifest(source);
    const groupOf = ({ group }: Placed): string => (keepsGroups && group ? `${source}: ${group}` : source);
    const isExport = placed.some(({ account, submission }) => account ?? submission);
    const isAssignment = isExport ? authorsIn[at].some(isInSeveral) : areMost(authorsIn[at], isInSeveral);
    return placed.map((file) => (isAssignment || isInSeveral(file.author) ? { ...file, group: groupOf(file) } : file));
  });
}

async function codeAt(path: string, author: string, encoding?: string): Promise<Placing> {
  const placing = await ofPerson(author, path, encoding);
  needCode(placing.placed, `${path} holds no C, C++ or Java files`);
  return placing;
}

async function templateOf({ templates = [], encoding }: Sources): Promise<Passages> {
  const template = new Passages();
  for (const path of templates) {
    const code = (await codeAt(path, '', encoding)).placed.filter(({ problem }) => !problem);
    for (const file of code) template.add(sourceOf(file, encoding).text);
  }
  return template;
}

/** A file that can't be read as code is left out. */
export async function readCorpus(asked: Sources): Promise<WholeCorpus> {
  const { sources = [], pattern, people = [], repositories = [], exclude, encoding } = asked;
  if (sources.length + people.length + repositories.length === 0)
    throw new UserError('name the code to learn from: a folder, a zip, a CSV, --git or --author');
  const parts: Placing[] = [];
  const isExcluded = excluderOf(exclude);
  for (const source of sources) parts.push(await inSource(source, { pattern, encoding, isExcluded }));
  for (const { author, path } of people) parts.push(await codeAt(path, author, encoding));
  const history = readHistories(repositories, asked);

  const claims = parts.flatMap(({ placed }) => placed);
  const nameOf = namesAmong([...claims, ...history.files, ...history.omitted]);
  const groupOf = spellingAmong(claims.flatMap(({ group }) => group ?? []));
  const named = <T extends { author: string; group?: string }>(file: T): T => ({
    ...file,
    author: nameOf(file),
    group: file.group && groupOf(file.group),
  });
  const namedParts = parts.map((part) => ({ ...part, placed: part.placed.map(named) }));
  const onDisk = read(grouped(namedParts, pattern !== undefined), asked);

  const files = [...onDisk.files, ...history.files.map(named)];
  const omitted = [
    ...parts.flatMap(({ unplaced }) => unplaced),
    ...onDisk.omitted,
    ...absencesAmong(onDisk.files, onDisk.omitted),
    ...history.omitted.map(named),
  ];
  const skipped = [...warningsOf(omitted), ...history.skipped];
  if (files.length === 0) throw new UserError(`there are no files to train on: ${skipped[0]}`);
  const warnings = [...numberingWarnings(files), ...encodingWarnings(files)];
  return { files, omitted, skipped, warnings, template: await templateOf(asked), remembered: history.remembered };
}
