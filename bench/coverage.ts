import { rollups } from 'd3-array';
import type { Attribute } from '../core/attributes/attribute.ts';
import { DEFAULT_SEED } from '../core/random.ts';
import { analyse, type Program } from '../core/semantics/program.ts';
import { sitesOf } from '../core/style/measure.ts';
import { offer } from '../core/style/offers.ts';
import { prepareParser, releaseTrees } from '../core/syntax/parser.ts';
import type { CorpusName } from './corpora.ts';
import { attributeMoves, chosenAttributes } from './rewriting/moves.ts';
import { runIfStarted, selectionCommand, type Selection } from './rewriting/options.ts';
import { programsOf } from './rewriting/programs.ts';
import { exemplarOf, sourceOf, type Exemplar } from './rewriting/specimen.ts';

const CORPORA: CorpusName[] = ['gcj-cpp', 'gcj-cpp-raw', 'gcj-java', 'github-c', 'github-java'];
const NEARLY_ALL = [1, 2, 8, 10, 14, 20, 22];
const REASONS_SHOWN = 3;

/** A closed site is rewritten if it can take some other value. Its directions are each of those values. */
class Count {
  sites = 0;
  rewritten = 0;
  directions = 0;
  readonly reasons: string[] = [];

  addClosed(program: Program, attribute: Attribute): void {
    for (const site of sitesOf(program, attribute)) {
      const offers = attribute.values.filter((to) => to !== site.value).map((to) => offer(program, site, to));
      // Nothing can be brought back from the value that removes it.
      if (site.value === attribute.removal) continue;
      const reasons = offers.flatMap((each) => ('reason' in each ? each.reason : []));
      this.sites++;
      this.rewritten += Number(reasons.length < offers.length);
      this.directions += offers.length;
      this.reasons.push(...reasons);
    }
  }

  /** An open attribute has no list of values, so what counts is the steps towards two other styles. */
  async addOpen(program: Program, attribute: Attribute, other: Exemplar, seed: number): Promise<void> {
    for (const move of attributeMoves(attribute, [other], seed)) {
      const { rewritten, refused } = await move.apply(program.source, move.attributes);
      this.sites += rewritten + refused.length;
      this.directions += rewritten + refused.length;
      this.rewritten += rewritten;
      this.reasons.push(...refused.map(({ reason }) => reason));
    }
  }
}

async function countCorpus(corpus: CorpusName, selection: Selection): Promise<Map<Attribute, Count>> {
  const { only, sample, seed = DEFAULT_SEED } = selection;
  const specimens = [...programsOf(corpus, seed)].slice(0, sample);
  const counts = new Map<Attribute, Count>();
  for (const [index, specimen] of specimens.entries()) {
    await releaseTrees();
    // `unsafe` also widens other attributes, which are measured as users get them.
    const [safe, unsafe] = [false, true].map((unsafe) => analyse({ ...sourceOf(specimen), unsafe }));
    let other: Exemplar | undefined;
    for (const attribute of chosenAttributes(specimen.language, only)) {
      const program = attribute.unsafe ? unsafe : safe;
      const count = counts.get(attribute) ?? new Count();
      counts.set(attribute, count);
      if (attribute.values.length > 0) count.addClosed(program, attribute);
      else await count.addOpen(program, attribute, (other ??= exemplarOf(specimens.at(index - 1) ?? specimen)), seed);
    }
  }
  return counts;
}

function percent(part: number, whole: number): string {
  return whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`;
}

function commonestReasons({ reasons, directions }: Count, shown: number): string {
  const kinds = rollups(
    reasons,
    ({ length }) => length,
    (reason) => reason.replace(/`[^`]*`/g, '…'),
  );
  const commonest = kinds.sort((a, b) => b[1] - a[1]).slice(0, shown);
  return commonest.map(([reason, count]) => `${reason} (${percent(count, directions)})`).join('; ');
}

/** The share of sites that are rewritten. The targets hold for the Code Jam corpora, taken as whole programs. */
export async function run(selection: Selection = {}): Promise<boolean> {
  await prepareParser();
  const rows: { id: number; cells: (string | number)[]; isMet: boolean }[] = [];
  for (const corpus of CORPORA) {
    for (const [{ id, name }, count] of await countCorpus(corpus, selection)) {
      const { sites, rewritten, directions, reasons } = count;
      const target = corpus.startsWith('gcj') ? (NEARLY_ALL.includes(id) ? 90 : 60) : 0;
      const isMet = 100 * rewritten >= target * sites;
      const shares = [percent(rewritten, sites), percent(directions - reasons.length, directions)];
      const verdict = target === 0 ? '' : `${target}%${isMet ? '' : ' MISSED'}`;
      const why = commonestReasons(count, selection.only ? 3 * REASONS_SHOWN : REASONS_SHOWN);
      rows.push({ id, isMet, cells: [`${id} ${name}`, corpus, sites, ...shares, verdict, why] });
    }
  }
  console.log('| Attribute | Corpus | Sites | Rewritten | Of all directions | Target | Commonest refusals |');
  console.log('|---|---|--:|--:|--:|---|---|');
  for (const { cells } of rows.sort((a, b) => a.id - b.id)) {
    console.log(`| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`);
  }
  return rows.every(({ isMet }) => isMet);
}

runIfStarted(import.meta, selectionCommand(), run);
