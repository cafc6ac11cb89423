/** The second request changes nothing, so its idempotency record is stored as an event of its own. */
export async function sendKeyedRequests({ admin, records: { property } }) {
  const requests = [
    { method: 'POST', path: 'others', body: { contact_first_name: 'Lena' }, key: 'first' },
    {
      method: 'PUT',
      path: `properties/${property.id}`,
      body: { specs_total_mbr: 1 },
      key: 'second',
    },
  ];

  const answered = [];
  for (const request of requests) {
    const { method, path, body, key } = request;
    const { id, version } = (await admin.send(method, path, body, { 'Idempotency-Key': key })).body;
    if (!id) throw new Error(`${method} ${path} was refused`);
    answered.push({ ...request, answer: { id, version } });
  }
  return answered;
}
