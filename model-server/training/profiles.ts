import type { Style } from '../../core/style/style';
import type { LabelledSource } from '../corpus/corpus';

export async function measureProfiles(_files: readonly LabelledSource[], authors: readonly string[]): Promise<Style[]> {
  return authors.map(() => ({}));
}
