/** Unlike the agent and the vendor in the books, these have no money, and so can be deleted. */
export default async function addContacts({ admin }) {
  await admin.create('agents', { contact_first_name: 'Example Realty' });
  await admin.create('vendors', { contact_first_name: 'Example Locks' });
}
