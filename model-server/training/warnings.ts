/** What is amiss with the files that a model learnt from. */
import { groups, mean, sum } from 'd3-array';
import { isHeaderPath, LANGUAGES } from '../../core/languages.ts';
import type { Source } from '../../core/source.ts';
import type { Model } from '../models/model.ts';
import type { Example } from './examples.ts';

const ENOUGH = { files: 2, tokens: 400 };
/** A kind of file marks an author out when it is most of their files, and few of the others'. */
const TELLING = { ofOwn: 0.8, ofOthers: 0.15 };
const MOST_NAMED = 10;

const TEST_CODE = /@Test\b|^\s*(?:TEST(?:_[FP]|_CASE)?|BOOST_AUTO_TEST_CASE)\s*\(/m;

const KINDS: Record<string, (source: Source) => boolean> = {
  ...Object.fromEntries(LANGUAGES.map((name) => [`${name} files`, ({ language }: Source) => language === name])),
  headers: ({ path = '' }) => isHeaderPath(path),
  tests: ({ text }) => TEST_CODE.test(text),
};

function listed(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function warningsOn({ authors, languages, calibration }: Model, examples: readonly Example[]): string[] {
  const warnings = [];
  if (calibration.leastLead === null) {
    warnings.push(
      'No file will be attributed: testing the model takes an author with two files of five lines or more.',
    );
  }
  const byAuthor = groups(examples, ({ author }) => author).map(([, own]) => own);
  const isThin = (own: Example[]): boolean =>
    own.length < ENOUGH.files || sum(own, ({ skeleton }) => skeleton.length) < ENOUGH.tokens;
  const thin = authors.filter((_, at) => isThin(byAuthor[at]));
  if (thin.length > 0)
    warnings.push(`Too little code (one file, or under ${ENOUGH.tokens} tokens) to be known well: ${listed(thin)}.`);

  for (const [kind, isOfKind] of Object.entries(KINDS)) {
    const shares = byAuthor.map((own) => mean(own, ({ source }) => Number(isOfKind(source))) as number);
    const total = sum(shares);
    const marked = authors.filter(
      (_, at) => shares[at] >= TELLING.ofOwn && total - shares[at] < TELLING.ofOthers * (authors.length - 1),
    );
    if (marked.length > 0)
      warnings.push(
        `Unlike the others' code, that of ${listed(marked)} is mostly ${kind}: the model may learn that, and not the person.`,
      );
  }
  for (const language of new Set(languages.flat())) {
    const [writer, ...others] = authors.filter((_, at) => languages[at].includes(language));
    if (others.length === 0) warnings.push(`No ${language} file will be attributed: only ${writer} wrote any.`);
  }
  return warnings;
}
