import { isTemporary } from './names/chosen-names';
import { nameAttribute } from './names/name-attribute';

export const localNames = nameAttribute(3, 'local-names', (symbol) => !isTemporary(symbol));
