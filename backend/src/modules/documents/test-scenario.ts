import { aDocx, aPng } from '../../../test/sample-files.js';

export default async function uploadDocuments({
  admin,
  uploads,
  records: { rooms, tenant, utilityBill },
}) {
  const agreement = await uploads.uploadAndWait(
    'room',
    rooms[0],
    'Tenant TA',
    'Agreement.docx',
    aDocx(),
  );
  await admin.correct(`documents/${agreement.id}`, {
    document_title: 'Agreement for the pool room',
    signing_status: 'pending_signature',
  });

  const pass = await uploads.uploadAndWait(
    'tenant',
    tenant,
    'ID Document',
    'Pass – José.png',
    aPng(8, 8),
  );
  await admin.download(`documents/${pass.id}/content`);

  await uploads.uploadAndWait('bill', utilityBill, 'Invoice');

  const photo = await uploads.uploadAndWait('room', rooms[0], 'Photo', 'Window.png', aPng());
  await admin.correct(`documents/${photo.id}`, { photo_stage: 'before' });
  uploads.expectRewritten(photo);
  await admin.correct(`rooms/${rooms[0].id}`, { cover_photo_id: photo.id });

  const damaged = Buffer.from('Not a PDF at all');
  uploads.forget(
    await uploads.uploadAndWait('room', rooms[0], 'Tenant LOI', 'Damaged.pdf', damaged),
  );
}
