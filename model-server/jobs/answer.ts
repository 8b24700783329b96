import { ErrorCodes, ResponseError } from 'vscode-jsonrpc';
import { messageOf } from '../../core/errors.ts';

/** Sends an error's message as it is. JSON-RPC would put "Request … failed with message" before it. */
export async function answer<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new ResponseError(ErrorCodes.InternalError, messageOf(error));
  }
}
