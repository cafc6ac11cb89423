export default async function makeAgreement({ admin, records }) {
  const letter = { name: 'Welcome Letter', document_type: 'Other', body: '<p>Welcome.</p>' };
  const { id } = await admin.create('templates', letter);
  await admin.correct(`templates/${id}`, { body: '<p>Welcome to {{ property.name }}.</p>' });
  await admin.create(`tenancies/${records.tenancy.id}/agreement`, { template_id: id });
}
