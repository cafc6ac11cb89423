import { fillIn, type MessageKind } from '#common/messages';
import type { UnitOfWork } from '#platform/eventing';
import { readSettings } from '#modules/administration';
import type { Draft } from '../kinds/composer.js';
import { COMPOSERS } from '../kinds/index.js';

const MAX_SUBJECT_LENGTH = 200;

export interface Content {
  subject: string;
  body: string;
  details: NonNullable<Draft['details']>;
}

export async function readOperator(work: UnitOfWork) {
  const { operator_name, operator_address } = await work.once('settings', () =>
    readSettings(work.db),
  );
  return { name: operator_name ?? 'Roomledger', address: operator_address };
}

/** Puts a draft into the operator's words. */
export async function compose(work: UnitOfWork, kind: MessageKind, draft: Draft): Promise<Content> {
  const own = await work.once(`wording of ${kind}`, () =>
    work.db
      .selectFrom('message_wordings')
      .select(['subject', 'body'])
      .where('kind', '=', kind)
      .where('system_deleted_at', 'is', null)
      .executeTakeFirst(),
  );
  const { subject, body } = own ?? COMPOSERS[kind];
  const values: Record<string, string> = {
    ...draft.values,
    'recipient.name': draft.recipient?.name ?? '',
    'operator.name': (await readOperator(work)).name,
  };
  const names = { ...values };
  for (const field of COMPOSERS[kind].typedFields ?? [])
    values[field] = fillIn(values[field] ?? '', names);

  const oneLine = fillIn(subject, values).replace(/\s+/g, ' ');
  return {
    subject: [...oneLine].slice(0, MAX_SUBJECT_LENGTH).join(''),
    body: fillIn(body, values),
    details: draft.details ?? [],
  };
}

export const paragraphs = (...parts: (string | null | undefined)[]) =>
  parts.filter(Boolean).join('\n\n');

export const plainText = ({ body, details }: Content) =>
  paragraphs(body, details.map(([label, value]) => `${label}: ${value}`).join('\n'));

/** What a message's record keeps. */
export const textToKeep = (kind: MessageKind, content: Content) =>
  COMPOSERS[kind].isTransient ? {} : { subject: content.subject, body: plainText(content) };
