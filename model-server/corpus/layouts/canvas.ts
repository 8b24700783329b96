/** `name_[LATE_]userid_fileid_file`, or `[LATE_]anon_id_fileid_file`. A text or link has no file ID. */
import { nameKey } from '../people.ts';
import { areMost, type Place } from './layout.ts';

const PATH = new RegExp(
  String.raw`^(?:(?<group>.*?)/)??` +
    String.raw`(?:(?:late_)?(?<anonymous>anon_[a-z\d]{5})|(?<author>[^/]*?)_(?:late_)?(?<user>\d+))` +
    String.raw`_(?:\d+_|(?=(?:text|link)\.html$))(?<below>.*)`,
  'is',
);
/** Real IDs are long, unlike the numbers in `lab_1_2_main.c`. */
const LONG_IDS = /(?:_\d{3,}|anon_[a-z\d]{5})_\d{3,}_/i;
const NEARLY_ALL = 0.8;

export function canvas(names: readonly string[]): (Place | undefined)[] {
  return names.map((name) => {
    const found = PATH.exec(name)?.groups;
    if (!found) return undefined;
    const { group, anonymous, author = '', user, below } = found;
    return { author, account: anonymous ?? user, group, below };
  });
}

/** In an export, names and user IDs go together. */
export function isCanvas(names: readonly string[]): boolean {
  if (!areMost(names, (name) => LONG_IDS.test(name), NEARLY_ALL)) return false;
  const places = canvas(names).flatMap((place) => place ?? []);
  const accounts = new Set(places.map(({ account }) => account)).size;
  const people = new Set(places.map(({ author, account }) => nameKey(author) || account)).size;
  const isFlat = places.every(({ group }) => group === undefined);
  // Outside any folder they can't be a folder per author, so namesakes and changes of name don't count against them.
  return people > 1 && (isFlat || Math.min(people, accounts) > NEARLY_ALL * Math.max(people, accounts));
}
