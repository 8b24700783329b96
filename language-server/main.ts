import { startLanguageServer } from './server.ts';

startLanguageServer();
