import { enterPortal } from '../../../test/portal.js';

export default async function usePortal({ admin, anonymous, records: { tenancy } }) {
  const path = `tenants/${(await admin.read(`tenancies/${tenancy.id}`)).tenants[0].id}`;
  const { token } = await admin.create(`${path}/portal-link`);
  const portal = await enterPortal({ url: admin.url, anonymous }, token);

  const ticket = await portal.create('portal/tickets', { title: 'The fan wobbles' });
  await portal.create(`portal/tickets/${ticket.id}/comments`, { text: 'Only at full speed' });
  await portal.create('portal/requests', { kind: 'renewal' });
  await admin.create(`${path}/end-portal-access`);
}
