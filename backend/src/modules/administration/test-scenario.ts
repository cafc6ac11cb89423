import { aJpeg, aPng } from '../../../test/sample-files.js';

const tokenOf = ({ link }) => link.split('#')[1];
const dataUrl = (type, content) => `data:${type};base64,${content.toString('base64')}`;

async function enterSettings(admin) {
  await admin.correct('settings', {
    operator_name: 'Example Living',
    logo: dataUrl('image/jpeg', aJpeg()),
  });
  await admin.correct('settings', {
    operator_name: 'Example Living Pte Ltd',
    operator_address: '1 Example Road, Singapore 018956',
    operator_uen: '202600001A',
    paynow_proxy: '+6580000001',
    xero_rent_account: '200',
    xero_utilities_account: '210',
    xero_other_account: '260',
    xero_deposit_account: '810',
    xero_tax_type: 'No Tax',
    logo: dataUrl('image/png', aPng(16, 16)),
  });
}

/** Takes an account through all its events, and returns its final credentials. */
async function addColleague(admin, anonymous) {
  const email = 'devi@example.com';
  const [first, password] = ['the first of her passwords', 'the second of her passwords'];
  const { id } = await admin.create('staff', {
    email: 'd.pillai@example.com',
    name: 'Devi',
    role: 'viewer',
    password: 'one that she has forgotten',
  });

  await admin.correct(`staff/${id}`, { email, name: 'Devi Pillai', role: 'staff' });
  await admin.create(`staff/${id}/deactivate`);
  await admin.create(`staff/${id}/reactivate`);
  await admin.remove(`staff/${id}`);
  await admin.create(`staff/${id}/restore`);

  const token = tokenOf(await admin.create(`staff/${id}/reset-password`));
  await anonymous.create('auth/set-password', { token, password: first });
  const devi = await anonymous.signIn({ email, password: first });
  await devi.create('auth/password', { current_password: first, password });
  await devi.create('others', { contact_first_name: 'Estate Office' });
  return { email, password };
}

export default async function setUpOffice({ admin, anonymous, notes }) {
  await enterSettings(admin);
  const colleague = await addColleague(admin, anonymous);
  const invited = await admin.create('staff/invitations', {
    email: 'hafiz@example.com',
    name: 'Hafiz Rahman',
    role: 'viewer',
  });

  const retired = await admin.create('api-keys', { name: 'Old dashboard' });
  await admin.create(`api-keys/${retired.id}/revoke`);
  const { secret } = await admin.create('api-keys', { name: 'Nightly report' });

  Object.assign(notes, { colleague, apiKey: secret, invitationToken: tokenOf(invited) });
}

export const order = 10;
