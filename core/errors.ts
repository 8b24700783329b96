import { Refusal } from './refusal.ts';

/** A fault in what the user gave us. Its message is one line that names the cause, and is shown as it is. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.reason;
  return error instanceof Error ? error.message : String(error);
}
