import { need } from '../refusal.ts';
import { mainFunctions } from '../semantics/linkage.ts';
import { programOf, type Program } from '../semantics/program.ts';
import { unseenMacrosIn } from '../semantics/unseen-macros.ts';
import type { Node } from '../syntax/node.ts';
import { at } from '../syntax/ranges.ts';
import { statementsIn } from '../syntax/shapes.ts';
import { insertInto } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import { withStandardNames } from './standard-names.ts';
import { needBuffersUnseen, synchronise, tie, unsyncingCalls, untyingCalls } from './streams/synchronisation.ts';
import { CPP_INPUT, isUsedBeforeMain } from './streams/uses.ts';

function unsynchronise(body: Node): Rewrite {
  const program = programOf(body);
  const isHidden = unseenMacrosIn(program.tree.root).some(({ tokens }) => tokens?.has('sync_with_stdio'));
  need(!isHidden && !program.tree.names.has('sync_with_stdio'), 'the program calls `sync_with_stdio` already');
  needBuffersUnseen(program);
  need(!isUsedBeforeMain(program, CPP_INPUT), 'input may be read before `main`');
  return withStandardNames(body.children[0], (spell) => ({
    edits: [insertInto(body, statementsIn(body)[0], [`${spell('ios')}::sync_with_stdio(false);`])],
  }));
}

function sites(program: Program): Site[] {
  const calls = unsyncingCalls(program);
  if (calls.length > 0)
    return calls.map((call) => ({
      start: call.start,
      end: call.end,
      value: 'unsynced',
      rewrite: () => synchronise(call),
    }));
  if (!program.tree.names.has('cin') && !program.tree.names.has('cout')) return [];
  // Untying `cin` is the other half of the habit, and can stand alone.
  const ties = untyingCalls(program).map((call) => ({
    start: call.start,
    end: call.end,
    value: 'unsynced',
    role: 'tie',
    rewrite: () => tie(call),
  }));
  const mains = mainFunctions(program)
    .flatMap((main) => main.childOfType('block') ?? [])
    .map((body) => ({ ...at(body.start + 1), value: 'synced', isLate: true, rewrite: () => unsynchronise(body) }));
  return [...mains, ...ties].sort((a, b) => a.start - b.start);
}

export const stdioSync: Attribute = {
  id: 16,
  name: 'stdio-sync',
  languages: ['cpp'],
  values: ['synced', 'unsynced'],
  sites,
};
