import { given, record } from '../../../test/decisions.js';
import { apiKeyRecord } from './api-keys/api-key.js';
import { apiKeys } from './api-keys/index.js';
import { deactivate, reactivate } from './staff/management.js';
import { changeOwnName } from './staff/own-account.js';
import { resetPassword } from './staff/password-links.js';
import { staffRecord } from './staff/staff.js';

const DEVI = { email: 'devi@example.com', name: 'Devi', role: 'staff', password_hash: 'hash' };
const aMember = (...later) => record(staffRecord, { StaffAdded: DEVI }, ...later);
const aKey = (...later) => record(apiKeyRecord, { ApiKeyCreated: { name: 'Reports' } }, ...later);

const when = (target, action, body = {}) => given(target).when(action, { id: target.id, ...body });

it('refuses a blank name for the signed-in user', async () => {
  const error = await when(aMember(), changeOwnName, { name: ' ' }).catch((thrown) => thrown);

  expect(error.errors).toEqual({ name: 'Name is required' });
});

it('refuses to reset the password of a deactivated member of staff', async () => {
  await expect(when(aMember({ StaffDeactivated: {} }), resetPassword)).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining('is deactivated. Reactivate them first.'),
  });
});

it.each([
  ['revoking a revoked API key', aKey({ ApiKeyRevoked: {} }), apiKeys.actions.revoke, {}],
  ['deactivating a deactivated member', aMember({ StaffDeactivated: {} }), deactivate, {}],
  ['reactivating an active member', aMember(), reactivate, {}],
  ['saving an unchanged name', aMember(), changeOwnName, { name: 'Devi' }],
])('records nothing for %s', async (_, target, action, body) => {
  expect((await when(target, action, body)).events).toEqual([]);
});
