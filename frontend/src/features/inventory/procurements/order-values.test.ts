import type { OrderLineView } from '../../../api/generated/types';
import { amountOf, blankLine, linesAndRoomsOf, linesLike, toOrderBody } from './order-values';

const line = (description: string, quantity: number, room_ids: string[] | null): OrderLineView => ({
  ...{ kind: 'asset', description, quantity, unit_price: 0.1, room_ids },
  ...{ supply_id: null, category: null, line: 1, received: 0, amount: 0 },
});

const lines = [line('Desk', 1, ['a']), line('Chair', 6, ['a', 'b', 'c']), line('Sofa', 2, null)];
const order = { property_id: 'flat', ...linesAndRoomsOf({ lines }) };
const sent = (values: typeof order) =>
  toOrderBody(values).lines.map(({ quantity, room_ids }) => [quantity, room_ids]);

test('an order that is opened and saved keeps its quantities and rooms', () => {
  expect(sent(order)).toEqual(lines.map(({ quantity, room_ids }) => [quantity, room_ids]));
  expect(amountOf(order.lines, order)).toBe(0.9);
});

test("other rooms keep the quantity for each, and leave a line's own rooms alone", () => {
  expect(sent({ ...order, room_ids: ['x', 'y'] })).toEqual([
    [1, ['a']],
    [4, ['x', 'y']],
    [2, null],
  ]);
});

test('neither a service nor half an item is multiplied by the rooms', () => {
  const typed = [blankLine('service'), { ...blankLine('asset'), quantity: 0.5 }];
  expect(sent({ ...order, room_ids: ['x', 'y'], lines: typed })).toEqual([
    [1, null],
    [0.5, ['x', 'y']],
  ]);
});

test("a room's assets of one name make one line", () => {
  const assets = [
    { name: 'Chair', category: 'chair', cost: null },
    { name: 'chair', category: 'chair', cost: 45 },
  ] as const;
  expect(linesLike([...assets])).toMatchObject([
    { description: 'Chair', quantity: 2, unit_price: 45 },
  ]);
});
