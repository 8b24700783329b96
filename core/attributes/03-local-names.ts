import { isTemporary } from './names/chosen-names.ts';
import { nameAttribute } from './names/name-attribute.ts';

export const localNames = nameAttribute(3, 'local-names', (symbol) => !isTemporary(symbol));
