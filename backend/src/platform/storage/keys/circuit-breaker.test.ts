import { setImmediate } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { StoreUnavailable } from '../../errors.js';
import { CircuitBreaker } from './circuit-breaker.js';

/** Captures timers, which then fire only when the test says so. */
function holdTimers() {
  const held = [];
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((callback) => {
    held.push(callback);
    return { unref: () => undefined };
  });

  return async function fireTimers() {
    for (const callback of held.splice(0)) callback();
    await setImmediate();
  };
}

afterEach(() => jest.restoreAllMocks());

it('fails fast after an outage, until the probe succeeds', async () => {
  const outage = new StoreUnavailable('The file store');
  const probe = jest.fn().mockRejectedValue(outage);
  const request = jest.fn().mockRejectedValueOnce(outage).mockResolvedValue('key');
  const breaker = new CircuitBreaker(probe);
  const fireTimers = holdTimers();

  await expect(breaker.run(request)).rejects.toBe(outage);
  await fireTimers();
  await fireTimers();
  expect(probe).toHaveBeenCalledTimes(2);
  await expect(breaker.run(request)).rejects.toBe(outage);
  expect(request).toHaveBeenCalledTimes(1);

  probe.mockResolvedValue(undefined);
  await fireTimers();
  expect(await breaker.run(request)).toBe('key');
});

it('lets requests through after a failure that is not an outage', async () => {
  const breaker = new CircuitBreaker(jest.fn());

  await expect(breaker.run(() => Promise.reject(new Error('Damaged')))).rejects.toThrow('Damaged');
  expect(await breaker.run(async () => 'key')).toBe('key');
});
