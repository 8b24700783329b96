/** A probability for people to read. It never rounds to certainty. */
export function percent(probability: number): string {
  return probability > 0.99 ? '>99%' : probability < 0.01 ? '<1%' : `${Math.round(100 * probability)}%`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
