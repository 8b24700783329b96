/** `Name_123_assignsubmission_file_/…`. The default group has no number, and under blind marking all have one name. */
import { greatest, least, median, range, rollup, sort } from 'd3-array';
import { nameKey } from '../people.ts';
import { areMost, type Place } from './layout.ts';

const PATH =
  /^(?:(?<group>.*?)\/)??(?<author>[^/]+?)(?:_(?<submission>\d+))?_assignsubmission_[a-z]+_?\/?(?<below>.*)/is;

function placeOf(name: string): Place | undefined {
  const found = PATH.exec(name)?.groups;
  return found && { author: found.author, group: found.group, submission: found.submission, below: found.below };
}

/** Where most names have several numbers, several assignments were unpacked into one folder. */
function assignmentsAmong(numbers: readonly number[][]): number {
  if (!areMost(numbers, ({ length }) => length > 1)) return 1;
  const counts = [...Map.groupBy(numbers, ({ length }) => length)];
  const usual = counts.filter(([, names]) => names.length >= Math.max(2, numbers.length / 5));
  return (
    greatest(usual, ([count]) => count)?.[0] ??
    (numbers.length > 1 ? Math.floor(median(numbers, (own) => own.length) ?? 1) : 1)
  );
}

/** Tells apart the assignments and the namesakes in one folder. Each assignment has its own stretch of numbers. */
function toldApart(places: readonly Place[]): [Place, Place][] {
  const numbersByName = rollup(
    places,
    (own) => sort(new Set(own.map(({ submission }) => Number(submission)))),
    ({ author }) => nameKey(author),
  );
  const count = assignmentsAmong([...numbersByName.values()]);
  const complete = [...numbersByName.values()].filter(({ length }) => length === count);
  const middles = range(count).map((at) => median(complete, (own) => own[at]) ?? 0);
  const nearest = (number: number): number => least(range(count), (at) => Math.abs(middles[at] - number)) as number;
  const assignmentsByName = new Map(
    [...numbersByName].map(([name, own]) => {
      const assignments = new Map(own.map((number, at) => [number, own.length === count ? at : nearest(number)]));
      return [name, { assignments, hasNamesake: new Set(assignments.values()).size < own.length }];
    }),
  );
  return places.map((place) => {
    const { assignments, hasNamesake } = assignmentsByName.get(nameKey(place.author)) ?? {};
    const assignment = (assignments?.get(Number(place.submission)) ?? 0) + 1;
    const group = count > 1 ? `${place.group ?? 'assignment'} ${assignment}` : place.group;
    return [place, { ...place, group, hasNamesake }];
  });
}

export function moodle(names: readonly string[]): (Place | undefined)[] {
  const places = names.map(placeOf);
  const numbered = places.flatMap((place) => (place?.submission === undefined ? [] : place));
  const settled = new Map([...Map.groupBy(numbered, ({ group }) => group).values()].flatMap(toldApart));
  return places.map((place) => place && (settled.get(place) ?? place));
}

/** Submissions are counted, not files, so one large folder beside them does not hide an export. */
export function isMoodle(names: readonly string[]): boolean {
  const submissionOf = (name: string): string => /.*?_assignsubmission_/is.exec(name)?.[0] ?? name.split('/')[0];
  return areMost([...new Set(names.map(submissionOf))], (name) => /_assignsubmission_$/i.test(name));
}
