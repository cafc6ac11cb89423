import { type NarrowingName, type Row, textOf } from './report';

export const AGES = {
  days_1_30: '1-30 Days',
  days_31_60: '31-60 Days',
  days_61_90: '61-90 Days',
  days_over_90: 'Over 90 Days',
};

const AGE_NAMES = new Map(
  Object.entries({ ...AGES, not_yet_due: 'Not Yet Due', overdue: 'Overdue' }),
);

/** What a value in the address is called. `kept` is one of its rows, if the month has any. */
type Naming = (value: string, kept?: Row) => string | undefined;

const NAMINGS: Record<NarrowingName, Naming> = {
  account: (_, kept) => kept && textOf(kept, 'account_name'),
  property_id: (_, kept) => kept && textOf(kept, 'property_name'),
  age: (age) => AGE_NAMES.get(age),
};

/** The ways in which a link has asked for only some of a report's rows. */
export function narrowingsIn(address: URLSearchParams) {
  return Object.entries(NAMINGS).flatMap(([key, naming]) => {
    const value = address.get(key);
    return value === null ? [] : { key, value, nameBy: (kept?: Row) => naming(value, kept) };
  });
}
