import { setUpTwoFactor } from '../../../../test/two-factor.js';

/** Leaves an account with two-factor sign-in on, and with one of its recovery codes used. */
export default async function useTwoFactor({ admin, anonymous }) {
  const account = { email: 'mei@example.com', password: 'the first of two factors' };
  const confirmed = { current_password: account.password };
  const { id } = await admin.create('staff', { ...account, name: 'Mei Chua', role: 'admin' });

  await setUpTwoFactor(await anonymous.signIn(account), account.password);
  await admin.create(`staff/${id}/reset-two-factor`);

  const mei = await anonymous.signIn(account);
  await setUpTwoFactor(mei, account.password);
  await mei.correct('settings', { require_two_factor: true });
  await mei.correct('settings', { require_two_factor: false });
  await mei.create('auth/two-factor/disable', confirmed);

  await setUpTwoFactor(mei, account.password);
  const { recovery_codes } = await mei.create('auth/two-factor/recovery-codes', confirmed);
  await anonymous.signIn({ ...account, two_factor_code: recovery_codes[0] });
}
