import { prepareParser } from '../core/syntax/parser.ts';

await prepareParser();
