import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import type { Program } from '../../semantics/program.ts';
import { programOf } from '../../semantics/program.ts';
import { callOf, libraryWordsOf } from '../../semantics/standard/usage.ts';
import { wordTokens } from '../../semantics/words.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, isValueUnused, lastNameOf, receiverOf } from '../../syntax/shapes.ts';
import type { Rewrite } from '../attribute.ts';
import { abruptEndOf } from './flushes.ts';
import { removeSetUp } from './set-up.ts';
import { C_INPUT, C_OUTPUT, CPP_INPUT, CPP_OUTPUT, needAllUsesInView, runsBefore, usedAmong } from './uses.ts';

const CPP_STREAMS = new Set([...CPP_INPUT, ...CPP_OUTPUT, 'clog']);
const PAIRS = [
  [CPP_INPUT, C_INPUT],
  [CPP_OUTPUT, C_OUTPUT],
  [words('clog wclog'), words('stderr perror')],
];
/** Unsynchronised streams have other buffers, which threads may not share. */
export const THREADS = words('thread jthread async pthread_create omp_get_thread_num');
const BUFFER_ACCESS = /^(rdbuf|readsome|in_avail|putback|unget|seekg|tellg|seekp|tellp)$/;

function isOff(argument: Node | undefined): boolean {
  return /^(false|0|NULL|nullptr)$/.test(argument?.spelling ?? '');
}

/** Every call of `sync_with_stdio` with a constant that turns it off. */
export const unsyncingCalls = memo(({ tree }: Program): Node[] =>
  tree.named('sync_with_stdio').flatMap((name) => {
    const call = name.type === 'field_identifier' ? name.parent?.parent : callOf(name);
    return call?.type === 'call_expression' && isOff(argumentsOf(call)[0]) ? [call] : [];
  }),
);

/** `cin.tie(0)`, which only saves flushes. */
function isUntying(call: Node): boolean {
  const isTie = call.type === 'call_expression' && lastNameOf(call)?.token === 'tie' && isOff(argumentsOf(call)[0]);
  return isTie && /^(std :: )?c(in|out|err)$/.test(receiverOf(call)?.spelling ?? '');
}

/** Refuses if the program could tell whether C++'s streams have buffers of their own. */
export function needBuffersUnseen(program: Program): void {
  needAllUsesInView(program);
  for (const [cpp, c] of PAIRS) {
    const [one, other] = [usedAmong(program, cpp), usedAmong(program, c)];
    need(!one || !other, `the program mixes \`${one}\` with \`${other}\``);
  }
  if (!usedAmong(program, CPP_STREAMS)) return;
  const bypass = abruptEndOf(program) ?? [...program.tree.names.keys()].find((name) => BUFFER_ACCESS.test(name));
  need(!bypass, `\`${bypass}\` could tell how the streams are buffered`);
  need(!usedAmong(program, THREADS) && wordTokens(program, 'omp').length === 0, 'threads may share the streams');
  const calls = (name: string): Node[] => (libraryWordsOf(program).get(name) ?? []).flatMap((use) => callOf(use) ?? []);
  need(
    !calls('fflush').some((call) => isOff(argumentsOf(call)[0])),
    '`fflush` could tell how the streams are buffered',
  );
  need(
    calls('freopen').every((call) =>
      runsBefore(call, /in$/.test(argumentsOf(call)[2]?.spelling ?? '') ? CPP_INPUT : CPP_OUTPUT),
    ),
    'a stream is redirected after it is used',
  );
}

/** The statements that untie a stream. */
export function untyingCalls({ tree }: Program): Node[] {
  return tree
    .named('tie')
    .flatMap((name) => name.parent?.parent ?? [])
    .filter((call) => isUntying(call) && isValueUnused(call));
}

/** A tied `cin` flushes before it reads, which shows only if the program can end without flushing. */
export function tie(call: Node): Rewrite {
  const program = programOf(call);
  needAllUsesInView(program);
  const bypass = usedAmong(program, CPP_INPUT) && abruptEndOf(program);
  need(!bypass, `\`${bypass}\` could tell how the streams are buffered`);
  return removeSetUp(call, isUntying);
}

export function synchronise(call: Node): Rewrite {
  const program = programOf(call);
  needBuffersUnseen(program);
  // Input that was read ahead is lost when the buffers are exchanged.
  need(runsBefore(call, CPP_INPUT), 'input may be read before the call');
  const receiver = receiverOf(call);
  need(
    !receiver || isUntying(receiver) || receiver.find('call_expression').length === 0,
    'its operand has a side effect',
  );
  return removeSetUp(call, isUntying);
}
