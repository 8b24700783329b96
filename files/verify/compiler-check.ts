/** The second judge of every restyling: the user's compiler, looking for errors only. */
import { messageOf, UserError } from '../../core/errors.ts';
import type { Draft } from '../../core/style/draft.ts';
import { repaired } from '../../core/style/repair.ts';
import { MissingCommand } from './build.ts';
import type { CompilerCheck } from './check-result.ts';
import { inTemporaryFolder } from './folders.ts';
import { firstThatCompiles, setUpsFor, type Checked, type SetUp, type SetUpOptions } from './set-ups.ts';

/** A position would point into a text that the user never sees. */
function withoutPosition(error: string | undefined): string | undefined {
  return error?.replace(/^.*?\berror: /, '');
}

/** It is missing, its flags need a shell, or there is no room for temporary files. */
function keepsCompilerFromStarting(error: unknown): boolean {
  return (
    error instanceof MissingCommand || error instanceof UserError || (error instanceof Error && 'syscall' in error)
  );
}

export class CompilerReview {
  /** Of the last draft that had changes. */
  check: CompilerCheck | undefined;
  private readonly file: Checked;
  private readonly options: SetUpOptions;

  constructor(file: Checked, options: SetUpOptions = {}) {
    this.file = file;
    this.options = options;
  }

  readonly review = async (draft: Draft): Promise<Draft> => {
    if (draft.program.source.text === this.file.text) return draft;
    let isKnownToFail = false;
    try {
      return await inTemporaryFolder(async (folder) => {
        const setUps = setUpsFor(this.file, this.options, folder);
        const likeliest = setUps.next().value as SetUp;
        isKnownToFail = (await likeliest.errorIn(draft.program.source.text)) !== undefined;
        this.check = { status: 'passed' };
        return isKnownToFail ? this.afterFailure(draft, [likeliest, ...setUps]) : draft;
      });
    } catch (error) {
      if (isKnownToFail || !keepsCompilerFromStarting(error)) throw error;
      this.check = { status: 'unchecked', reason: messageOf(error) };
      return draft;
    }
  };

  private async afterFailure(draft: Draft, setUps: readonly SetUp[]): Promise<Draft> {
    const setUp = await firstThatCompiles(setUps, this.file.text);
    if (typeof setUp === 'string') {
      this.check = { status: 'unchecked', reason: setUp };
      return draft;
    }
    const result = await repaired(draft, async (text) => withoutPosition(await setUp.errorIn(text)));
    if (result !== draft) this.check = { status: 'repaired' };
    return result;
  }
}
