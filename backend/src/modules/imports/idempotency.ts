import { Injectable } from '@nestjs/common';
import { action } from '#platform/define';
import { Dispatcher, Idempotency, Requires, Writer, type CommandContext } from '#platform/eventing';
import { checksumOf, Database } from '#platform/storage';
import type { ImportForm } from './report.js';
import type { Totals } from './runner.js';

interface Upload {
  content: Buffer;
  form: Omit<ImportForm, 'file'>;
  context: CommandContext;
}

/** Records only the result of an import that had an `Idempotency-Key`. */
@Requires('write')
class FinishImport {
  checksum!: string;
  mapping?: string;
  /** The rest of the form. */
  choices?: (string | undefined)[];
  totals?: Totals;

  /** The idempotency hash leaves out the totals, which are not known when a request arrives. */
  toJSON() {
    return {
      checksum: this.checksum,
      mapping: this.mapping,
      ...(this.choices && { choices: this.choices }),
    };
  }
}

/** Keeps only the counts and the id, since the rows' warnings may name people. */
export const finishImport = action(FinishImport, (_work, { totals }) =>
  Promise.resolve([
    String(totals?.created),
    String(totals?.unchanged),
    ...(totals?.importId ? [totals.importId] : []),
  ]),
);

/** Answers an import that is repeated under the same idempotency key with its first result. */
@Injectable()
export class ImportIdempotency {
  private readonly running = new Map<string, Promise<unknown>>();

  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly keys: Idempotency,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** A refused or interrupted import leaves its key unused, so that the caller can retry it. */
  async once({ content, form, context }: Upload, run: () => Promise<Totals>): Promise<Totals> {
    const choices = [form.corrections, form.leave_out, form.bill_from, form.deposits_held];
    const request = {
      checksum: checksumOf(content),
      mapping: form.mapping,
      ...(choices.some(Boolean) && { choices }),
    };
    const fingerprint = this.keys.fingerprintOf(
      Object.assign(new FinishImport(), request),
      context,
    );
    if (!fingerprint) return run();

    return this.runExclusively(fingerprint.key, async () => {
      await this.writer.synchronise();
      const earlier = await this.keys.earlierResult(this.db, fingerprint);
      if (earlier) {
        const [created = 0, unchanged = 0] = earlier.ids.map(Number);
        return {
          created,
          unchanged,
          importId: earlier.ids[2],
          errors: [],
          warnings: [],
          catchUps: [],
        };
      }

      const totals = await run();
      if (totals.errors.length === 0) {
        await this.dispatcher.dispatch(FinishImport, {}, context, { ...request, totals });
      }
      return totals;
    });
  }

  /** Runs one step at a time for a key, since a caller may retry a running import. */
  private async runExclusively<Result>(key: string, step: () => Promise<Result>): Promise<Result> {
    const turn = (this.running.get(key) ?? Promise.resolve()).then(step, step);
    this.running.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.running.get(key) === turn) this.running.delete(key);
    }
  }
}
