/** What a thread can be asked to do. Each takes a job and what all the jobs share, and is loaded on demand. */
export const TASKS = {
  style: async () => (await import('../training/measure.ts')).measure,
  copies: async () => (await import('../hardening/copies.ts')).makeCopies,
  answer: async () => (await import('../explaining/answer.ts')).answerFile,
};

export type TaskName = keyof typeof TASKS;
export type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
