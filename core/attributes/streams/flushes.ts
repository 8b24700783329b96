/** Whether it shows when the output is flushed: to whoever waits for it, or because the program dies with some unwritten. */
import { memo } from '../../memo.ts';
import { isConstant } from '../../semantics/constants.ts';
import { mainFunctions } from '../../semantics/linkage.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { callOf } from '../../semantics/standard/usage.ts';
import { isWordUsed } from '../../semantics/words.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, CONDITIONAL_ARMS, statementsIn } from '../../syntax/shapes.ts';
import { BYPASSES, INPUT, usedAmong } from './uses.ts';

/** These end the program at a bad value, unless it catches what they throw. */
const CHECKS = words(`throw assert at value substr stoi stol stoll stoul stoull stof stod stold any_cast dynamic_cast
  rethrow_exception __builtin_trap`);

/** The word by which the program may end without flushing. `unsafe` assumes that no check fails. */
export const abruptEndOf = memo((program: Program): string | undefined => {
  const isCheck = (word: string): boolean =>
    /^(at|value)$/.test(word)
      ? program.tree.named(word).some(({ parent }) => parent?.field === 'function')
      : isWordUsed(program, word);
  return usedAmong(program, BYPASSES) ?? (program.source.unsafe ? undefined : [...CHECKS].find(isCheck));
});

const mayBeAnswered = memo((program: Program): boolean => {
  const isToFile = program.tree
    .named('freopen')
    .some(
      (name) =>
        argumentsOf(callOf(name) ?? name)[2]?.spelling === 'stdout' &&
        !name.enclosing(...CONDITIONAL_ARMS, 'if_statement'),
    );
  return !isToFile && usedAmong(program, INPUT) !== undefined;
});

/** Nothing but `main`'s return follows, and that flushes. */
function endsMain({ parent: statement }: Node): boolean {
  const body = statement?.parent;
  if (!statement || !body || !mainFunctions(programOf(body)).some((main) => main.child('body') === body)) return false;
  const { next } = statement;
  const isLast = statement === statementsIn(body).at(-1);
  return isLast || (next?.type === 'return_statement' && next.namedChildren.every(isConstant));
}

function runsCodeAfterMain(program: Program): boolean {
  const hasDestructor = [program, program.headers].some((one) => one?.tree.ofType('destructor_name').length);
  return hasDestructor || isWordUsed(program, 'atexit');
}

/** Almost any later code can throw, hang or write to standard error, so by default only the last flush may go. */
export function isFlushNeeded(output: Node): boolean {
  const program = programOf(output);
  if (abruptEndOf(program)) return true;
  return program.source.unsafe ? mayBeAnswered(program) : !endsMain(output) || runsCodeAfterMain(program);
}
