import type { OpenDebt } from '../../../api/generated/types';
import { previewAllocation } from './allocation';

const debt = (id: string, outstanding: number) => ({ id, outstanding }) as OpenDebt;
const DEBTS = [debt('march', 658.06), debt('utilities', 40.58), debt('april', 1200)];

test.each([
  ['the oldest debts first', 700, {}, [658.06, 40.58, 1.36], 0],
  ['the rest as credit', 2000, {}, [658.06, 40.58, 1200], 101.36],
  ['what was chosen, then the oldest', 1300, { april: 1200, march: null }, [100, 0, 1200], 0],
  ['a shortfall when too much is chosen', 100, { april: 150 }, [0, 0, 150], -50],
])('a receipt previews %s', (_, dollars, chosen, [march, utilities, april], credit) => {
  expect(previewAllocation(DEBTS, dollars, chosen)).toEqual({
    paid: { march, utilities, april },
    credit,
  });
});
