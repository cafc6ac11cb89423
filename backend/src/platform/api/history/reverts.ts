import { isDeepStrictEqual } from 'node:util';
import { Injectable, type Type } from '@nestjs/common';
import { dayInSingapore, formatDay } from '#common/calendar';
import type { CommandContext } from '../../eventing/commands/command-context.js';
import { Database } from '../../storage/database/connect.js';
import type { Db } from '../../storage/database/tables.js';
import { Conflict, Forbidden, InvalidInput, NotFound } from '../../errors.js';
import { fieldsOf } from '../../records/fields/field.js';
import { isClosedTo, restrictionMessage } from '../../records/fields/restricted.js';
import { lookUpRecords } from '../../records/all-records.js';
import { RecordReader, type Step } from '../../eventing/reading/record-reader.js';
import { RecordTypes } from '../../records/record-types.js';
import { RecordsApi } from '../resources/records-api.js';
import type { Resource } from '../resources/resource.js';
import type { Submission } from '../resources/submission.js';
import { inputsOf, isEdit, replacedBy } from './edits.js';

const cannotRevert = (reason: string) => new Conflict(`This cannot be reverted: ${reason}`);

/** How to send a correction to one record. */
interface Correction<Result> {
  id: string;
  command: Type<object>;
  submit(body: object, context: CommandContext): Promise<Result>;
}

/** Undoes an edit with the record's ordinary correction, so that all its rules are checked again. */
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
    const id = await this.api.liveId(
      resource,
      request.key ?? '',
      request.context.actor ?? undefined,
    );

    return this.revertBy(entryId, request.context, {
      id,
      command,
      submit: (body, context) => this.api[action](resource, command, { key: id, body, context }),
    });
  }

  /** Also serves a record that has no resource, such as the settings. */
  async revertBy<Result>(entryId: string, context: CommandContext, correction: Correction<Result>) {
    const steps = await this.reader.steps(this.db, [correction.id]);
    const edit = steps.find(({ event }) => event.id === entryId);
    if (!edit) throw new NotFound('History entry not found');
    if (!isEdit(edit)) throw cannotRevert('it is not an edit');

    const earlier = [...replacedBy(edit)];
    const fixed = earlier.find(([field]) => !fieldsOf(correction.command).has(field));
    if (fixed) throw cannotRevert(`${fixed[1].label} cannot be edited`);

    // A correction would pass over such a field if its earlier value is null, and undo only the rest.
    const closed = [...fieldsOf(correction.command)].find(
      ([name, field]) => replacedBy(edit).has(name) && isClosedTo(context.actor?.role, field),
    );
    if (closed) throw new Forbidden(restrictionMessage(closed[1]));

    try {
      const body = Object.fromEntries(earlier.map(([field, { value }]) => [field, value]));
      const precondition = (db: Db) => this.checkNotOverwritten(db, edit);
      return await correction.submit(body, { ...context, precondition });
    } catch (error) {
      const isRefused = error instanceof Conflict || error instanceof InvalidInput;
      throw isRefused ? cannotRevert(error.message) : error;
    }
  }

  /** Refuses the revert if a later edit changed one of the same fields. */
  private async checkNotOverwritten(db: Db, edit: Step): Promise<void> {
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
    const [actor] = (await lookUpRecords(db, this.types, actorId ? [actorId] : [])).values();
    return `by ${actor?.label ?? 'Roomledger'} on ${formatDay(dayInSingapore(new Date(at)))}`;
  }
}
