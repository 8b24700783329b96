/** The second judge of every restyling: the user's compiler, looking for errors only. */
import { UserError } from '../../core/errors.ts';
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
    try {
      return await inTemporaryFolder((folder) => this.compiled(draft, folder));
    } catch (error) {
      if (!(error instanceof MissingCommand || error instanceof UserError)) throw error;
      this.check = { status: 'unchecked', reason: error.message };
      return draft;
    }
  };

  private async compiled(draft: Draft, folder: string): Promise<Draft> {
    const setUps = setUpsFor(this.file, this.options, folder);
    const likeliest = setUps.next().value as SetUp;
    this.check = { status: 'passed' };
    if (!(await likeliest.errorIn(draft.program.source.text))) return draft;

    const setUp = await firstThatCompiles([likeliest, ...setUps], this.file.text);
    if (typeof setUp === 'string') {
      this.check = { status: 'unchecked', reason: setUp };
      return draft;
    }
    const result = await repaired(draft, async (text) => withoutPosition(await setUp.errorIn(text)));
    if (result !== draft) this.check = { status: 'repaired' };
    return result;
  }
}
