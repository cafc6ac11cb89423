import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { MESSAGE_KINDS, mergeFieldsIn, type MessageKind } from '#common/messages';
import { choiceFilter, ReadRoute } from '#platform/api';
import {
  defineRecord,
  defineResource,
  ResourceRoutes,
  type RowOf,
  type Validate,
} from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { restoreConflict, type UnitOfWork } from '#platform/eventing';
import { Choice, Notes, Text, type LoadedRecord, type Numbered } from '#platform/records';
import { COMPOSERS } from '../kinds/index.js';

class WordingFields {
  @Choice('Kind', MESSAGE_KINDS, { required: true, fixed: true }) kind!: MessageKind;
  @Text('Subject', { required: true }) subject!: string;
  @Notes('Text', { required: true }) body!: string;
}

type Wording = WordingFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    message_wordings: RowOf<WordingFields>;
  }
}

/** The operator's own words for one kind of message. Deleting it brings the standard ones back. */
const wordingRecord = defineRecord({
  name: 'message-wording',
  table: 'message_wordings',
  displayPrefix: 'MW',
  fields: WordingFields,
  deletable: true,
  label: ({ kind }) => COMPOSERS[kind].label,
  minorRows: sql`true`,
});

const examplesFor = (kind: MessageKind) => ({
  'recipient.name': 'Alex Example',
  'operator.name': 'Example Co-Living',
  ...COMPOSERS[kind].fields,
});

/** Without these, the message would leave out what somebody typed for it. */
const REQUIRED_FIELDS = ['notice.text', 'ticket.update'];

function findFault(text: string, known: string[], required: string[]): string | undefined {
  const used = mergeFieldsIn(text);
  const unknown = used.find((name) => !known.includes(name));
  if (unknown !== undefined) return `This message has no field {{ ${unknown} }}`;
  if (text.split(/\{\{|\}\}/).length !== 2 * used.length + 1) return 'A field needs both {{ and }}';

  const missing = required.find((name) => known.includes(name) && !used.includes(name));
  return missing && `This message needs the field {{ ${missing} }}`;
}

async function isTaken({ db }: UnitOfWork, { id, state }: LoadedRecord<Wording>) {
  const other = await db
    .selectFrom('message_wordings')
    .select('id')
    .where('kind', '=', state.kind)
    .where('id', '!=', id)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();
  return other !== undefined;
}

const validate: Validate<Wording> = async (work, record) => {
  const { kind, subject, body } = record.state;
  const known = Object.keys(examplesFor(kind));
  const inSubject = findFault(subject, known, []);
  const inBody = findFault(body, known, REQUIRED_FIELDS);
  if (inSubject ?? inBody) {
    throw new InvalidInput({
      ...(inSubject && { subject: inSubject }),
      ...(inBody && { body: inBody }),
    });
  }
  if (await isTaken(work, record))
    throw new Conflict('Someone else has changed the wording of this message');
};

class MessageKindView {
  @ApiProperty({ enum: MESSAGE_KINDS }) kind!: MessageKind;
  @ApiProperty() label!: string;
  @ApiProperty({ description: 'The standard one' }) subject!: string;
  @ApiProperty({ description: 'The standard one' }) body!: string;
  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'Its merge fields, with examples',
  })
  fields!: Record<string, string>;
}

@ResourceRoutes('message-kinds')
class MessageKindController {
  @ReadRoute('', [MessageKindView], 'The standard wording of each kind of message')
  list(): MessageKindView[] {
    return MESSAGE_KINDS.map((kind) => {
      const { label, subject, body } = COMPOSERS[kind];
      return { kind, label, subject, body, fields: examplesFor(kind) };
    });
  }
}

export const messageWordings = defineResource(wordingRecord, {
  changePermission: 'administer',
  filters: { kind: choiceFilter('kind', MESSAGE_KINDS) },
  validate,
  controllers: [MessageKindController],
  deletionRules: [
    {
      type: wordingRecord,
      async onRestore(work, record: LoadedRecord<Wording>) {
        if (await isTaken(work, record))
          throw restoreConflict(record, 'this message has another wording');
      },
    },
  ],
});
