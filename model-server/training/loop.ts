/** The one training loop: every network, under every hardening (RoPGen paper, 4.3). */

import { shuffled, type Random } from '../../core/random.ts';
import type { Course, Fitted, Part, Sample, Trainer } from '../models/architecture.ts';
import { demandNoDivergence } from '../models/checks.ts';

/** The narrowest sub-network. The others' widths are drawn between it and the whole. */
const LEAST_WIDTH = 0.8;
const SUB_NETWORKS = 3;

export interface Curriculum extends Course {
  /** What the sub-networks learn from. Empty without gradient augmentation. */
  perturbed: readonly Sample[];
  isAttacked: boolean;
}

/** Deals batches, and shuffles the samples anew each time that they run out. */
function dealer(samples: readonly Sample[], size: number, random: Random): () => Sample[] {
  let [deck, dealt] = [[] as Sample[], 0];
  return () => {
    if (dealt >= deck.length) [deck, dealt] = [shuffled(samples, random), 0];
    return deck.slice(dealt, (dealt += size));
  };
}

export async function fit(
  trainer: Trainer,
  curriculum: Curriculum,
  random: Random,
  onProgress: (fraction: number) => void,
): Promise<Fitted> {
  const { extended, perturbed, isAttacked } = curriculum;
  const learner = await trainer.start(curriculum, random);
  const [nextExtended, nextPerturbed] = [extended, perturbed].map((samples) =>
    dealer(samples, learner.batchSize, random),
  );
  for (let seen = 0; seen < learner.length;) {
    const samples = nextExtended();
    const parts: Part[] = [{ samples, width: 1 }];
    if (isAttacked) parts.push({ samples, width: 1, isAttacked });
    for (let network = 0; network < SUB_NETWORKS && perturbed.length > 0; network++)
      parts.push({
        samples: nextPerturbed(),
        width: network === 0 ? LEAST_WIDTH : LEAST_WIDTH + (1 - LEAST_WIDTH) * random(),
      });
    const loss = await learner.step(parts, seen / learner.length);
    demandNoDivergence(Number.isFinite(loss));
    onProgress((seen += samples.length) / learner.length);
  }
  return learner.finish();
}
