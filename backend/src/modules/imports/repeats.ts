import { Injectable } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import {
  checksumOf,
  Database,
  Decider,
  Dispatcher,
  Receipts,
  Requires,
  Writer,
  type Origin,
} from '../../platform/index.js';
import type { Totals } from './runner.js';

interface Upload {
  content: Buffer;
  mapping?: string;
  origin: Origin;
}

/** Records nothing but the receipt of an import that had an `Idempotency-Key`. */
@Requires('write')
class FinishImport {
  checksum!: string;
  mapping?: string;
  totals?: Totals;

  /** A request is known again by this, before its totals are. */
  toJSON() {
    return { checksum: this.checksum, mapping: this.mapping };
  }
}

@CommandHandler(FinishImport)
export class FinishImportHandler extends Decider<FinishImport> {
  /** The rows' warnings may name people, so only the counts are kept. */
  protected decide({ totals }: FinishImport): Promise<string[]> {
    return Promise.resolve([String(totals?.created), String(totals?.unchanged)]);
  }
}

/** Answers an import that is sent again under its key as it was answered the first time. */
@Injectable()
export class ImportRepeats {
  private readonly running = new Map<string, Promise<unknown>>();

  constructor(
    private readonly db: Database,
    private readonly writer: Writer,
    private readonly receipts: Receipts,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** One that was refused or cut off leaves its key unused, so that it can be finished. */
  async once({ content, mapping, origin }: Upload, run: () => Promise<Totals>): Promise<Totals> {
    const request = { checksum: checksumOf(content), mapping };
    const claim = this.receipts.claimFor(Object.assign(new FinishImport(), request), origin);
    if (!claim) return run();

    return this.inTurn(claim.key, async () => {
      await this.writer.synchronise();
      const earlier = await this.receipts.earlierOutcome(this.db, claim);
      if (earlier) {
        const [created = 0, unchanged = 0] = earlier.ids.map(Number);
        return { created, unchanged, errors: [], warnings: [], backlogs: [] };
      }

      const totals = await run();
      if (totals.errors.length === 0) {
        await this.dispatcher.dispatch(FinishImport, {}, origin, { ...request, totals });
      }
      return totals;
    });
  }

  /** A caller who gave up on a long import sends it again while it is still running. */
  private async inTurn<Result>(key: string, step: () => Promise<Result>): Promise<Result> {
    const turn = (this.running.get(key) ?? Promise.resolve()).then(step, step);
    this.running.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.running.get(key) === turn) this.running.delete(key);
    }
  }
}
