import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type CancellationToken,
  type MessageConnection,
  type RequestType,
} from 'vscode-jsonrpc/node';
import { JobProgress, JobRequest, type Job, type Jobs, type Progress } from '../model-server/protocol.ts';
import type { Dialogs } from './dialogs.ts';

const MOST_CRASHES = 5;
const CRASH_WINDOW_MS = 3 * 60_000;
const GAVE_UP = 'The model server keeps stopping, and stays off until RoPGen is restarted. Hints still work.';

export class ModelServerStopped extends Error {}

/** Starts the model server when it is first needed, and again if it dies. */
export class ModelClient {
  private running?: { child: ChildProcess; connection: MessageConnection };
  private crashes: number[] = [];
  private isStopped = false;
  private lastJob = 0;
  private readonly reporters = new Map<number, (progress: Progress) => void>();
  private readonly dialogs: Dialogs;
  private readonly onRestart: () => void;

  constructor(dialogs: Dialogs, onRestart: () => void) {
    this.dialogs = dialogs;
    this.onRestart = onRestart;
  }

  async ask<Params extends object, Result>(
    type: RequestType<Params, Result, void>,
    params: Params,
    token?: CancellationToken,
  ): Promise<Result> {
    if (this.isStopped) throw new ModelServerStopped(GAVE_UP);
    const server = (this.running ??= this.start());
    try {
      return await server.connection.sendRequest(type.method, params, ...(token ? [token] : []));
    } catch (error) {
      throw server.child.connected ? error : new ModelServerStopped('The model server stopped.');
    }
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    params: Jobs[Name]['params'],
    token: CancellationToken,
    report: (progress: Progress) => void = () => {},
  ): Promise<Jobs[Name]['result']> {
    const id = ++this.lastJob;
    this.reporters.set(id, report);
    try {
      return (await this.ask(JobRequest, { id, job: { name, params } as Job }, token)) as Jobs[Name]['result'];
    } finally {
      this.reporters.delete(id);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.running?.child.kill();
  }

  private start(): NonNullable<ModelClient['running']> {
    // Our standard output carries LSP, so whatever the child prints goes to standard error.
    const child = fork(join(import.meta.dirname, 'model-server.js'), { execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
    const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
    connection.onNotification(JobProgress, (progress) => this.reporters.get(progress.id)?.(progress));
    connection.listen();
    child.on('error', this.dialogs.logError);
    child.on('close', (code, signal) => {
      this.running = undefined;
      connection.dispose();
      if (!this.isStopped) this.recover(signal ?? `exit ${code}`);
    });
    this.dialogs.log(`Started the model server as process ${child.pid}.`);
    return { child, connection };
  }

  private recover(cause: string): void {
    this.crashes = [...this.crashes.filter((time) => Date.now() - time < CRASH_WINDOW_MS), Date.now()];
    this.isStopped = this.crashes.length >= MOST_CRASHES;
    if (this.isStopped) {
      this.dialogs.tell({ level: 'error', headline: GAVE_UP });
    } else {
      this.running = this.start();
      this.dialogs.tell({ level: 'warning', headline: `The model server stopped (${cause}) and was started again.` });
    }
    this.onRestart();
  }
}
