import { isDeepStrictEqual } from 'node:util';
import { Injectable, type Type } from '@nestjs/common';
import { dayInSingapore, formatDay } from '../../../../common/calendar.js';
import type { Origin } from '../commands/origin.js';
import { Database } from '../database/connect.js';
import type { Db } from '../database/tables.js';
import { Conflict, InvalidInput, NotFound } from '../errors.js';
import { fieldsOf } from '../fields/field.js';
import { lookUp } from '../records/directory.js';
import { RecordReader, type Step } from '../records/record-reader.js';
import { RecordTypes } from '../records/record-types.js';
import { RecordsApi } from '../resources/records-api.js';
import type { Resource } from '../resources/resource.js';
import type { Submission } from '../resources/submission.js';
import { inputsOf, isEdit, replacedBy } from './edits.js';

const cannotRevert = (reason: string) => new Conflict(`This cannot be reverted: ${reason}`);

/** One record's way of being corrected. */
interface Correction<Result> {
  id: string;
  command: Type<object>;
  submit(body: object, origin: Origin): Promise<Result>;
}

/** Undoes an edit with the record's ordinary correction, so that every rule has its say again. */
@Injectable()
export class Reverts {
  constructor(
    private readonly db: Database,
    private readonly api: RecordsApi,
    private readonly reader: RecordReader,
    private readonly types: RecordTypes,
  ) {}

  async revert(
    resource: Resource,
    command: Type<object>,
    entryId: string,
    request: Submission,
    action: 'submit' | 'preview' = 'submit',
  ) {
    const id = await this.api.liveId(resource, request.key ?? '', request.origin.actor?.role);

    return this.revertBy(entryId, request.origin, {
      id,
      command,
      submit: (body, origin) => this.api[action](resource, command, { key: id, body, origin }),
    });
  }

  /** Also serves a record that no resource does. */
  async revertBy<Result>(entryId: string, origin: Origin, correction: Correction<Result>) {
    const steps = await this.reader.steps(this.db, [correction.id]);
    const edit = steps.find(({ event }) => event.id === entryId);
    if (!edit) throw new NotFound('History entry not found');
    if (!isEdit(edit)) throw cannotRevert('it is not an edit');

    const earlier = [...replacedBy(edit)];
    const fixed = earlier.find(([field]) => !fieldsOf(correction.command).has(field));
    if (fixed) throw cannotRevert(`${fixed[1].label} cannot be edited`);

    try {
      const body = Object.fromEntries(earlier.map(([field, { value }]) => [field, value]));
      const precondition = (db: Db) => this.checkStillStands(db, edit);
      return await correction.submit(body, { ...origin, precondition });
    } catch (error) {
      const isRefused = error instanceof Conflict || error instanceof InvalidInput;
      throw isRefused ? cannotRevert(error.message) : error;
    }
  }

  /** Later work on other fields is no obstacle, but later work on the same ones is never lost. */
  private async checkStillStands(db: Db, edit: Step): Promise<void> {
    const steps = await this.reader.steps(db, [edit.after.id]);
    const now = inputsOf((steps.at(-1) ?? edit).after);
    const asEdited = inputsOf(edit.after);

    const pending = [...replacedBy(edit)].filter(
      ([field, earlier]) => !isDeepStrictEqual(earlier, now.get(field)),
    );
    if (pending.length === 0) throw new Conflict('the earlier values are already back');

    for (const [field, { label }] of pending) {
      if (isDeepStrictEqual(asEdited.get(field), now.get(field))) continue;

      const latest = steps.findLast((step) => replacedBy(step).has(field)) ?? edit;
      throw new Conflict(`${label} was changed again ${await this.byWhomAndWhen(db, latest)}`);
    }
  }

  private async byWhomAndWhen(db: Db, { event }: Step): Promise<string> {
    const { actorId, at } = event.commit;
    const [actor] = (await lookUp(db, this.types, actorId ? [actorId] : [])).values();
    return `by ${actor?.label ?? 'Roomledger'} on ${formatDay(dayInSingapore(new Date(at)))}`;
  }
}
