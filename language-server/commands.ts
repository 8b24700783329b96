import {
  CancellationTokenSource,
  WorkDoneProgressReporter,
  type CancellationToken,
  type ExecuteCommandParams,
} from 'vscode-languageserver/node';
import { messageOf, UserError } from '../core/errors.ts';
import type { Jobs } from '../model-server/protocol.ts';
import { attribute, audit, check } from './judging.ts';
import { PROGRESS_TITLES, type Command, type Commands, type Outcome } from './protocol.ts';
import { fixAll, hide, imitate, replay } from './restyle.ts';
import type { CommandContext, Services } from './services.ts';
import { saveProfile, testBackend, train } from './training.ts';

/** A handler ends with what to tell the user, or with nothing if they backed out. */
type Handler<Name extends Command> = (
  context: CommandContext,
  argument: Commands[Name],
) => Promise<Outcome | undefined>;

const HANDLERS: { [Name in Command]: Handler<Name> } = {
  'ropgen.server.train': train,
  'ropgen.server.audit': audit,
  'ropgen.server.predict': attribute,
  'ropgen.server.check': check,
  'ropgen.server.imitate': imitate,
  'ropgen.server.hide': hide,
  'ropgen.server.fixAll': fixAll,
  'ropgen.server.replay': replay,
  'ropgen.server.saveProfile': saveProfile,
  'ropgen.server.testBackend': testBackend,
};

export async function executeCommand(
  services: Services,
  params: ExecuteCommandParams,
  requestToken: CancellationToken,
  clientProgress: WorkDoneProgressReporter,
): Promise<Outcome | null> {
  const command = params.command as Command;
  const cancellation = new CancellationTokenSource();
  const { token } = cancellation;
  requestToken.onCancellationRequested(() => cancellation.cancel());

  /** A client that brought no progress token of its own is offered one. */
  async function startProgress(): Promise<WorkDoneProgressReporter> {
    if (!WorkDoneProgressReporter.isNullInstance(clientProgress)) return clientProgress;
    const progress = await services.connection.window.createWorkDoneProgress();
    progress.token.onCancellationRequested(() => cancellation.cancel());
    return progress;
  }

  async function runJob<Name extends keyof Jobs>(name: Name, job: Jobs[Name]['params']): Promise<Jobs[Name]['result']> {
    const progress = await startProgress();
    progress.begin(PROGRESS_TITLES[command], 0, undefined, true);
    try {
      return await services.models.run(name, job, token, ({ fraction, message }) =>
        progress.report(fraction * 100, message ?? ''),
      );
    } finally {
      progress.done();
    }
  }

  let message: Outcome | undefined;
  try {
    if (!Object.hasOwn(HANDLERS, command)) throw new UserError(`There is no command ${command}.`);
    if (!params.arguments?.[0]) throw new UserError(`${command} needs an argument.`);
    message = await HANDLERS[command]({ ...services, runJob }, params.arguments[0]);
  } catch (error) {
    if (!token.isCancellationRequested) message = { level: 'error', headline: messageOf(error) };
  }
  if (message && !message.preview && !(message.page && services.options.dialogs)) services.dialogs.tell(message);
  return message ?? null;
}
