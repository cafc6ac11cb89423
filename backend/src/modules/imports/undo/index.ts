import { HttpCode, Param, Post, Req } from '@nestjs/common';
import { ApiOkResponse, ApiOperation } from '@nestjs/swagger';
import type { Request } from 'express';
import { sql } from 'kysely';
import { validate as isUuid } from 'uuid';
import { contextOfRequest, IdInPath, ReadRoute } from '#platform/api';
import { Access } from '#platform/auth';
import { action, ResourceRoutes, type Feature } from '#platform/define';
import { Conflict, NotFound } from '#platform/errors';
import { booksRefusal, Deletions, Dispatcher, mayPost, Requires, Writer } from '#platform/eventing';
import { newId, RecordTypes } from '#platform/records';
import { Database } from '#platform/storage';
import { adjustmentRecord, rebalance, voidAdjustment } from '#modules/billing';
import {
  CREATED_TYPES,
  ImportRun,
  liveRecords,
  previewUndo,
  readRuns,
  UndoPreview,
} from './import-runs.js';

/** One commit of an undo. */
@Requires('write')
class UndoImport {
  ids!: string[];
}

const undoImport = action(
  UndoImport,
  async (work, { ids }, deletions) => {
    await work.prefetch(ids);
    for (const id of ids) {
      const record = await work.findAny(id);
      const opening = await work.find(adjustmentRecord, id);
      if (!record || record.deleted || opening?.state.voided) continue;

      if (opening) {
        voidAdjustment(work, opening, 'The import was undone');
        await rebalance(work, opening.state.tenancy_id);
      } else await deletions.delete(work, record.type, id);
    }
    return ids;
  },
  { inject: [Deletions] },
);

/** A property takes its rooms and tenancies with it, and a commit has to stay short. */
const perCommit = (type: string) => (type === 'property' ? 2 : 25);

@ResourceRoutes('import-runs')
class ImportRunController {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly writer: Writer,
    private readonly dispatcher: Dispatcher,
  ) {}

  @ReadRoute('', [ImportRun], 'The latest imports', 'write')
  list() {
    return readRuns(this.db, this.types);
  }

  @ReadRoute(':id/undo-preview', UndoPreview, 'What stands in the way of undoing it', 'write')
  async preview(@Param('id') id: string) {
    await this.read(id);
    return previewUndo(this.db, this.types, id);
  }

  /** It takes many commits. One that was cut off is finished by asking again. */
  @Post(':id/undo')
  @HttpCode(200)
  @Access('write')
  @IdInPath()
  @ApiOperation({ summary: 'Deletes all that an import created, unless something depends on it' })
  @ApiOkResponse({ type: ImportRun })
  async undo(@Param('id') id: string, @Req() request: Request) {
    const context = { actor: contextOfRequest(request).actor, batchId: newId() };
    await this.writer.synchronise();
    const { obstacles } = await this.preview(id);
    if (obstacles.length > 0) {
      throw new Conflict(
        `The import cannot be undone, since this depends on it: ${obstacles.join('; ')}`,
      );
    }
    if (!mayPost(context.actor?.role) && (await this.hasPosted(id)))
      throw booksRefusal('Undoing this import');

    // An opening balance keeps its tenancy from being deleted.
    const isOpening = sql`kind = 'opening_balance' and voided_on is null`;
    for (const name of [adjustmentRecord.name, ...CREATED_TYPES]) {
      const type = this.types.named(name);
      const left = await liveRecords(
        this.db,
        type,
        id,
        type === adjustmentRecord ? isOpening : undefined,
      );
      while (left.length > 0) {
        await this.dispatcher.dispatch(UndoImport, {}, context, {
          ids: left.splice(0, perCommit(name)),
        });
      }
    }
    return this.read(id);
  }

  private async hasPosted(id: string): Promise<boolean> {
    const { rows } = await sql`
      select from journal where source_id in (select record_id from events where batch_id = ${id}) limit 1`.execute(
      this.db,
    );
    return rows.length > 0;
  }

  private async read(id: string): Promise<ImportRun> {
    const [run] = isUuid(id) ? await readRuns(this.db, this.types, id) : [];
    if (!run) throw new NotFound('Import not found');
    return run;
  }
}

export const undoFeature: Feature = {
  controllers: [ImportRunController],
  providers: [undoImport.handler],
  commandWording: [{ command: UndoImport, predicate: 'undid an import' }],
};
