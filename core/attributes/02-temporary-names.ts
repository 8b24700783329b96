import { isTemporary } from './names/chosen-names.ts';
import { nameAttribute } from './names/name-attribute.ts';

export const temporaryNames = nameAttribute(2, 'temporary-names', isTemporary);
