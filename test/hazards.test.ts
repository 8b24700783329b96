import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkMove } from '../bench/rewriting/check.ts';
import { outcomeOf } from '../bench/harness/outcome.ts';
import { attributeMoves } from '../bench/rewriting/moves.ts';
import { attributeFor } from '../core/attributes/index.ts';
import c from './hazards/c.ts';
import cpp from './hazards/cpp.ts';
import { EXEMPLARS, LOMBOK_JAR } from './hazards/hazard.ts';
import java from './hazards/java.ts';
import { describeWith, hasCompilers } from './needs.ts';

describeWith(
  'gcc, g++, javac and Lombok',
  hasCompilers() && existsSync(LOMBOK_JAR),
  'a rewrite keeps the behaviour of',
  () => {
    for (const hazard of [...c, ...cpp, ...java]) {
      it.concurrent(`${hazard.title} (${hazard.language}, attribute ${hazard.attribute})`, async () => {
        expect((await outcomeOf(hazard)).error).toBeUndefined();
        const moves = attributeMoves(attributeFor(hazard.attribute), EXEMPLARS, 1);
        const attempts = await Promise.all(moves.map((move) => checkMove(hazard, move)));
        expect(attempts.flatMap(({ fault }) => fault ?? [])).toEqual([]);
      });
    }
  },
);
