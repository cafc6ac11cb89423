export default async function handOverKeys({ admin, records: { tenancy } }) {
  for (const action of ['tick', 'untick', 'tick']) {
    await admin.create(`tenancies/${tenancy.id}/move-in/${action}`, { step: 'keys' });
  }
}
