import { isTemporary } from './names/chosen-names';
import { nameAttribute } from './names/name-attribute';

export const temporaryNames = nameAttribute(2, 'temporary-names', isTemporary);
