import { stockAfter } from './stock-after';

const used = (quantity: number) => ({ kind: 'used', quantity }) as const;
const received = (quantity: number) => ({ kind: 'received', quantity }) as const;
const counted = (quantity: number) => ({ kind: 'counted', quantity }) as const;

test.each([
  [used(3), [], 7],
  [received(3), [used(1)], 13],
  [counted(4), [], 4],
  [counted(4), [received(5), used(2)], 7],
  [used(3), [counted(10)], 10],
])('with 10 in stock, %j before %j leaves %i', (movement, later, expected) => {
  expect(stockAfter(10, movement, later)).toBe(expected);
});
