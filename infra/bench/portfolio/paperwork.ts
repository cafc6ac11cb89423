import { addDays } from '#common/calendar';
import { CreateComment } from '#modules/comments';
import { addDocument, DocumentProcessing, type NewDocument } from '#modules/documents';
import { RequestSignatures } from '#modules/signing';
import { templateResource } from '#modules/templates';
import { commandOf } from '#platform/define';
import { drawBedroom } from '../../../backend/src/demo/pictures.js';
import { specimenPdf } from '../../../backend/src/demo/specimen-files.js';
import { inBatches, times, type Entry } from './entry.js';
import type { Stay } from './tenancies.js';

/** No worker runs while a portfolio is entered, so each file is filed here. */
function upload({ app, dispatcher, context }: Entry, documents: NewDocument[]): Promise<string[]> {
  return inBatches(documents, async (document) => {
    const { ids } = await addDocument(dispatcher, context, document);
    await app.get(DocumentProcessing).run(String(ids[0]));
    return ids;
  });
}

/** An agreement for each tenancy that has not ended, which the next to move in have yet to sign. */
export async function enterPaperwork(entry: Entry, stays: Stay[]): Promise<void> {
  const { today, dispatcher, context } = entry;
  const open = stays.filter(({ end_date }) => end_date >= today);
  const content = await specimenPdf('Tenancy Agreement', {});
  const agreementOf = ({ id = '', start_date }: Stay): NewDocument => ({
    entity_type: 'tenancy',
    entity_id: id,
    document_type: 'Tenant TA',
    content,
    file_name: `Agreement ${start_date}.pdf`,
    ...(start_date <= today && { signing_status: 'signed' }),
  });

  await upload(entry, open.filter(({ start_date }) => start_date <= today).map(agreementOf));
  const drafts = await upload(
    entry,
    open.filter(({ start_date }) => start_date > today).map(agreementOf),
  );
  await inBatches(drafts, async (id) => {
    const supplied = { id, check: { page_count: 1 } };
    return (await dispatcher.dispatch(RequestSignatures, {}, context, supplied)).ids;
  });
  await entry.each(times(3), commandOf(templateResource, 'create'), (index) => ({
    name: `Agreement ${index + 1}`,
    document_type: 'Tenant TA',
    body: '<p>The tenant takes the room.</p>',
  }));

  const photo = await drawBedroom(0);
  const leaving = open.filter((stay) => !stay.isRenewed && stay.end_date < addDays(today, 15));
  await upload(
    entry,
    leaving.map(({ room_id }) => ({
      entity_type: 'room',
      entity_id: room_id,
      document_type: 'Photo',
      file_name: 'Room.jpg',
      content: photo,
    })),
  );

  await entry.each(entry.some(25, stays), CreateComment, ({ id }) => ({
    entity_type: 'tenancy',
    entity_id: id,
    text: 'Would like to renew if the rent stays the same.',
  }));
}
