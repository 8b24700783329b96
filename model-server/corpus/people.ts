/** Gives each person one name, and no two people the same, across all sources. */
import { greatest } from 'd3-array';
import { stripVTControlCharacters } from 'node:util';

/** Who a path says that a file is by. */
export interface Claim {
  /** Empty where marking is anonymous. */
  author: string;
  /** Canvas: the same in all of a person's submissions. */
  account?: string;
  /** Moodle: another one for each assignment. */
  submission?: string;
  /** Someone else of this name handed in the same assignment. */
  hasNamesake?: boolean;
}

/** The same for spellings that differ only in letter case, in spaces, in invisible characters, or in how accents are encoded. */
export function nameKey(name: string): string {
  return stripVTControlCharacters(name)
    .normalize('NFKC')
    .replaceAll('İ', 'i')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** The first of those that occur most. */
export function commonest(names: readonly string[]): string {
  return (greatest(Map.groupBy(names, String).values(), ({ length }) => length) as string[])[0];
}

/** Gives each of these names in its commonest spelling. */
export function spellingAmong(names: readonly string[]): (name: string) => string {
  const keys = new Map([...new Set(names)].map((name) => [name, nameKey(name)]));
  const spellings = Map.groupBy(names, (name) => keys.get(name));
  // macOS spells accents in file names differently from a keyboard.
  const usual = new Map([...spellings].map(([key, alike]) => [key, commonest(alike).normalize()]));
  return (name) => usual.get(keys.get(name)) ?? name;
}

/** Whether the name that a claim was given holds a number that is another in each assignment. */
export function isNumberedAnew({ account, submission }: Claim, name: string): boolean {
  if (submission !== undefined) return name.endsWith(`_${submission}`);
  return name === account && /^anon_/i.test(name);
}

/** Gives the name for each of these claims. People who share one get their number after it. */
export function namesAmong(claims: readonly Claim[]): (claim: Claim) => string {
  const spelt = spellingAmong(claims.map(({ author }) => author));
  const byAccount = Map.groupBy(
    claims.filter(({ account }) => account !== undefined),
    ({ account }) => account,
  );
  const holders = new Map(
    [...byAccount].map(([account, own]) => [account, spelt(commonest(own.map((one) => one.author)))]),
  );
  const shared = new Set([
    ...[...Map.groupBy(holders.values(), String)].flatMap(([name, { length }]) => (length > 1 ? name : [])),
    ...claims.flatMap(({ author, hasNamesake }) => (hasNamesake ? spelt(author) : [])),
  ]);
  return ({ author, account, submission }) => {
    const name = holders.get(account) ?? spelt(author);
    const number = account ?? submission;
    if (number === undefined) return name;
    if (name === '') return number;
    return shared.has(name) ? `${name}_${number}` : name;
  };
}
