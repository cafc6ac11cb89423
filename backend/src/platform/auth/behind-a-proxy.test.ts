import { ADMIN, useService } from '../../../test/service.js';
import { SignInLimiter } from './sign-in-limiter.js';

const service = useService({ trustProxy: ['127.0.0.1'] });

async function useUpAttemptsOf(address) {
  const limit = service.app.get(SignInLimiter);
  for (let guess = 0; guess < 100; guess++) {
    await limit.guard(`guess${guess}@${address}`, address, () => Promise.resolve(undefined));
  }
}

async function signInForwardedFor(addresses) {
  const grant = { grant_type: 'password', ...ADMIN };
  const headers = { 'X-Forwarded-For': addresses };
  return (await service.anonymous.post('auth/token', grant, headers)).status;
}

it('limits the address that a trusted proxy saw, whatever its client claims', async () => {
  await useUpAttemptsOf('192.0.2.1');

  expect(await signInForwardedFor('192.0.2.1')).toBe(429);
  expect(await signInForwardedFor('192.0.2.2, 192.0.2.1')).toBe(429);
  expect(await signInForwardedFor('192.0.2.2')).toBe(200);
});

it('ignores the header unless a proxy is trusted', async () => {
  service.settings.trustProxy = undefined;
  await service.restart();
  await useUpAttemptsOf('127.0.0.1');

  expect(await signInForwardedFor('192.0.2.2')).toBe(429);
});
