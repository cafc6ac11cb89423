export default async function writeComments({ admin, records: { tenancy } }) {
  const { id } = await admin.create('comments', {
    entity_type: 'tenancy',
    entity_id: tenancy.id,
    text: 'Wants a second key',
  });
  await admin.correct(`comments/${id}`, {
    text: 'Wants a second key.\nCollects it on Friday.',
    visible_to_tenant: true,
  });
}
