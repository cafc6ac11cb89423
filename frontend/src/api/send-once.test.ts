import { ApiError, unreachable } from './request';
import { AlreadySaved, createSender } from './send-once';

/**
 * Handles idempotency keys as the API does. A request is lost `before` or `after` it runs, or
 * succeeds.
 */
function aServer(...losses) {
  const stored = new Map();
  const send = async (body, key) => {
    const loss = losses.shift();
    if (loss === 'before') throw unreachable();
    if (!stored.has(key)) stored.set(key, body);
    if (loss === 'after') throw unreachable();
    if (JSON.stringify(stored.get(key)) === JSON.stringify(body)) return body;
    throw new ApiError('Used', 409, { 'Idempotency-Key': 'Used' });
  };
  return { send, stored: () => [...stored.values()] };
}

it('posts no second amount after a lost answer, but does for the next save', async () => {
  const [save, { send, stored }] = [createSender(), aServer('after')];

  await expect(save({ amount: 100 }, send)).rejects.toMatchObject({ status: 0 });
  await expect(save({ amount: 110 }, send)).rejects.toBeInstanceOf(AlreadySaved);
  await save({ amount: 100 }, send);
  expect(stored()).toEqual([{ amount: 100 }]);

  await save({ amount: 100 }, send);
  expect(stored()).toHaveLength(2);
});

it('corrects the one of several unanswered tries that was carried out', async () => {
  const [save, { send, stored }] = [createSender(), aServer('before', 'after')];
  const correct = async (saved, changes) => ({ saved, changes });
  const [first, second] = [
    { name: 'Rav', phone: '1' },
    { name: 'Ravi', phone: '1' },
  ];
  for (const body of [first, second]) await expect(save(body, send, correct)).rejects.toThrow();

  expect(await save({ name: 'Ravi', phone: '2' }, send, correct)).toEqual({
    saved: second,
    changes: { phone: '2' },
  });
  expect(stored()).toEqual([second]);
});
