import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { firstError } from '../../files/verify/build.ts';
import type { Command } from '../../files/verify/process.ts';

/** For a JVM whose work is over before the optimising compiler would pay. */
export const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];

type Ask = (request: string) => Promise<string>;

/** The server ends when its input closes, which is when we do; while it is idle it does not keep us alive. */
function startServer(): Ask {
  const source = fileURLToPath(new URL('CompileServer.java', import.meta.url));
  const server = spawn('java', [...QUICK_JVM, '-Xss16m', source], { stdio: ['pipe', 'pipe', 'ignore'] });
  const output = server.stdout as Socket;
  const answers = createInterface(output)[Symbol.asyncIterator]();
  server.unref();
  let waiting = 0;
  return async (request) => {
    if (waiting++ === 0) output.ref();
    server.stdin.write(`${request}\n`);
    const answer = await answers.next();
    if (--waiting === 0) output.unref();
    if (answer.done) throw new Error('The Java compile server has stopped');
    return answer.value;
  };
}

let ask: Ask | undefined;

/** Like `buildError`, in one long-lived JVM: starting `javac` costs ten times what a small file does. */
export async function javacError([, ...args]: Command, folder: string): Promise<string | undefined> {
  ask ??= startServer();
  const output = await ask(args.join('\t'));
  return output ? firstError(output.replaceAll('\t', '\n'), folder) : undefined;
}
