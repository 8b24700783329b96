/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array, sharpness = 1): Float64Array {
  let [best, total] = [-Infinity, 0];
  for (let at = 0; at < scores.length; at++) best = Math.max(best, scores[at]);
  for (let at = 0; at < scores.length; at++) total += scores[at] = Math.exp((scores[at] - best) * sharpness);
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}
