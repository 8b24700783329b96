import { describe, expect, it } from 'vitest';
import { outcomeOf } from '../bench/harness/outcome.ts';
import { checkMove } from '../bench/rewriting/check.ts';
import { attributeMoves, chosenAttributes, someExemplars, wholeFileMoves } from '../bench/rewriting/moves.ts';
import { exemplarOf, sampleExemplars, sourceOf } from '../bench/rewriting/specimen.ts';
import { loadTraps } from '../bench/rewriting/traps.ts';
import { pick, seededRandom, shuffled } from '../core/random.ts';
import { describeWith, hasCompilers } from './needs.ts';

// The quick part: bench/behaviour.ts tries every trap with every attribute. Set SEED to draw other cases.
const SEED = Number(process.env.SEED ?? 1);
const WHOLE_FILE_CASES = 10;
const CHAINS = 12;
const CHAIN_LENGTH = 6;

const traps = loadTraps();
const exemplars = [...traps.map(exemplarOf), ...sampleExemplars()];

/** The moves that a user can make on a trap, in a seeded order. */
function movesOn(trap, attributes, exemplarCount, random) {
  const some = someExemplars(exemplars, trap.language, exemplarCount, random);
  return attributes.flatMap((attribute) => attributeMoves(attribute, some, SEED));
}

/** The first `count` moves that give a new text. */
async function effective(moves, trap, count) {
  const found = new Map();
  for (const move of moves) {
    const { text } = await move.apply({ ...sourceOf(trap), unsafe: move.attributes[0].unsafe }, move.attributes);
    if (text !== trap.text && !found.has(text)) found.set(text, move);
    if (found.size === count) break;
  }
  return [...found.values()];
}

async function faultsOf(trap, moves) {
  const attempts = await Promise.all(moves.map((move) => checkMove(trap, move)));
  return attempts.flatMap(({ fault }) => fault ?? []);
}

describe('each trap has a site that its attribute rewrites', () => {
  it.each(traps.map((trap) => [trap.title, trap]))('%s', async (_, trap) => {
    const moves = movesOn(trap, chosenAttributes(trap.language, [trap.attribute]), Infinity, seededRandom(SEED));
    expect(await effective(moves, trap, 1)).toHaveLength(1);
  });
});

describeWith('gcc, g++ and javac', hasCompilers(), 'traps', () => {
  for (const trap of traps) {
    it.concurrent(`${trap.title} prints the same after its own attribute`, async () => {
      const { error, behaviour } = await outcomeOf(trap, { strict: trap.language === 'c' });
      expect(error ?? behaviour.stdout).toBe(trap.stdout);
      const [attribute] = chosenAttributes(trap.language, [trap.attribute]);
      const moves = movesOn(trap, [attribute], Infinity, seededRandom(SEED));
      expect(await faultsOf(trap, await effective(moves, trap, attribute.values.length || 3))).toEqual([]);
    });
  }

  for (const trap of shuffled(traps, seededRandom(SEED)).slice(0, WHOLE_FILE_CASES)) {
    it.concurrent(`${trap.title} prints the same after imitating and hiding`, async () => {
      const exemplar = someExemplars(exemplars, trap.language, 1, seededRandom(SEED));
      expect(await faultsOf(trap, wholeFileMoves(chosenAttributes(trap.language), exemplar, SEED))).toEqual([]);
    });
  }

  for (let chain = 1; chain <= CHAINS; chain++) {
    it.concurrent(`chain ${chain} of random rewrites keeps behaviour at every step`, async () => {
      const random = seededRandom(SEED * 1000 + chain);
      let trap = pick(traps, random);
      const safe = chosenAttributes(trap.language).filter(({ unsafe }) => !unsafe);
      for (let step = 0; step < CHAIN_LENGTH; step++) {
        const [move] = await effective(shuffled(movesOn(trap, safe, 2, random), random), trap, 1);
        const { text, fault } = await checkMove(trap, move);
        expect(fault).toBeUndefined();
        trap = { ...trap, text };
      }
    });
  }
});
