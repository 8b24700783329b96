import type { Style } from '../../core/style/style';

export interface Model {
  authors: string[];
  profiles: Style[];
  features: Set<number>[];
}
