/** Monte-Carlo tree search over rewrites of single attributes, scored by the model (Quiring et al., 2019). */
import { greatest } from 'd3-array';
import { shuffled } from '../../random.ts';
import type { Draft, Goal, Move } from '../draft.ts';
import { movesOf } from './goals.ts';
import { judge, profileOf, type Judged, type ModelSearch } from './search.ts';

export const DEFAULT_MOVES = 3;
const MOST_TRIALS = 240;
const RIVALS_BORROWED_FROM = 2;
const EXPLORATION = 0.3;

interface SearchNode {
  judged: Judged;
  /** The moves made on the way here. */
  path: Move[];
  untried: Goal[];
  children: SearchNode[];
  visits: number;
  /** The best margin found here or below. The model is deterministic, so the best says more than the mean. */
  reach: number;
}

function nodeFor(search: ModelSearch, judged: Judged, path: Move[]): SearchNode {
  const { attributes, moves = DEFAULT_MOVES, target, random } = search;
  const styles = (target === undefined ? judged.rivals.slice(0, RIVALS_BORROWED_FROM) : [target]).map((author) =>
    profileOf(search, author),
  );
  let untried: Goal[] | undefined;
  return {
    judged,
    path,
    // Listing the moves measures every attribute, and most nodes are never expanded.
    get untried(): Goal[] {
      const open = path.length < moves ? attributes.filter(({ id }) => path.every((move) => move.id !== id)) : [];
      return (untried ??= shuffled(
        open.flatMap((attribute) => movesOf(attribute, judged.draft.program, styles, random)),
        random,
      ));
    },
    children: [],
    visits: 1,
    reach: judged.margin,
  };
}

/** Follows the upper confidence bound down to a node with a move left to try. */
function select(root: SearchNode, spread: number): SearchNode[] {
  const trail = [root];
  for (let node = root; node.untried.length === 0 && node.children.length > 0; trail.push(node)) {
    const { visits } = node;
    const bound = (child: SearchNode): number =>
      child.reach / spread + EXPLORATION * Math.sqrt(Math.log(visits) / child.visits);
    node = greatest(node.children, bound) as SearchNode;
  }
  return trail;
}

/** The best draft found, and the moves that made it. */
export async function searchTree(search: ModelSearch): Promise<{ draft: Draft; moves: Move[] }> {
  const root = nodeFor(search, await judge(search, search.start), []);
  const seen = new Set([search.start.program.text]);
  let [best, moves] = [root.judged, root.path];
  for (let trials = 0; trials < MOST_TRIALS && best.margin <= 0;) {
    const trail = select(root, best.margin - root.judged.margin || 1);
    const [leaf, parent] = trail.toReversed() as [SearchNode, SearchNode?];
    const goal = leaf.untried.pop();
    if (!goal) {
      if (!parent) break;
      parent.children.splice(parent.children.indexOf(leaf), 1);
      continue;
    }
    const draft = leaf.judged.draft.pursue([goal]);
    if (seen.has(draft.program.text)) continue;
    seen.add(draft.program.text);
    const judged = await judge(search, draft);
    const path = [...leaf.path, goal.move as Move];
    leaf.children.push(nodeFor(search, judged, path));
    for (const node of trail) {
      node.visits++;
      node.reach = Math.max(node.reach, judged.margin);
    }
    if (judged.margin > best.margin) [best, moves] = [judged, path];
    search.onProgress(++trials / MOST_TRIALS);
  }
  return { draft: best.draft, moves };
}

export async function hideByTreeSearch(search: ModelSearch): Promise<Draft> {
  return (await searchTree(search)).draft;
}
