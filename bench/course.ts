/** `ropgen audit` on a course of contest programs, in which some submissions were written by outsiders. */
import { join } from 'node:path';
import { seededRandom, shuffled } from '../core/random.ts';
import { readSource } from '../files/sources.ts';
import { fillFolder } from '../files/verify/folders.ts';
import type { Answer } from '../reports/report.ts';
import { builtFolder, ropgen } from './built.ts';
import { foldsOf } from './corpora.ts';
import { distinct } from './splits.ts';

const COURSE = { students: 120, assignments: 5, swapped: 20 };
const GOAL = { top: 25, caught: 18 };

export async function run(): Promise<boolean> {
  const entries = foldsOf('gcj-cpp-raw').flatMap(({ test }) => test);
  const random = seededRandom();
  const people = shuffled(distinct(entries, 'author'), random);
  const assignments = shuffled(distinct(entries, 'group'), random).slice(0, COURSE.assignments);
  const handedIn = people
    .slice(0, COURSE.students)
    .flatMap((student) => assignments.map((assignment) => ({ student, assignment })));
  const swapped = new Set<string>();
  const files = shuffled(handedIn, random).map(({ student, assignment }, at) => {
    const writer = at < COURSE.swapped ? people[COURSE.students + at] : student;
    if (writer !== student) swapped.add(`${student}/${assignment}`);
    const { path = '' } = entries.find(({ author, group }) => author === writer && group === assignment) ?? {};
    return [
      `${student}/${assignment}/main.cpp`,
      `// Name: ${student}\n// Assignment ${assignment}\n${readSource(path).text}`,
    ];
  });
  const { rows, seconds } = ropgen<Answer>(
    'audit',
    fillFolder(join(builtFolder(), 'course'), Object.fromEntries(files)),
  );
  const isSwapped = ({ claimed, group }: Answer): boolean => swapped.has(`${claimed}/${group}`);
  const caught = rows.slice(0, GOAL.top).filter(isSwapped).length;
  const misfits = rows.filter(({ fitsClaim }) => fitsClaim === false);
  console.table([
    {
      submissions: rows.length,
      [`swapped, in the top ${GOAL.top}`]: caught,
      'swapped, said not to fit': misfits.filter(isSwapped).length,
      'honest, said not to fit': misfits.filter((row) => !isSwapped(row)).length,
      seconds,
    },
  ]);
  return caught >= GOAL.caught;
}
