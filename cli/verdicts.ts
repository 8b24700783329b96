import type { Prediction } from '../model-server/prediction';

const SUMMARIES: Record<Prediction['verdict'], (best: string) => string> = {
  attributed: (best) => `attributed to ${best}`,
  uncertain: (best) => `uncertain, maybe ${best}`,
  unknown: () => "unknown: unlike the work of any of the model's authors",
  'too-short': () => 'too short to tell',
};

export function headlineOf({ verdict, candidates }: Prediction): string {
  return SUMMARIES[verdict](candidates[0].author);
}

export function summaryOf(prediction: Prediction): string {
  return headlineOf(prediction) + (prediction.trainedOn ? ' (a memory: the model was trained on it)' : '');
}
