interface Suggested {
  resource: string;
  id: string;
  action: string;
  entries: { resource: string; id: string }[];
  bank_charge: number;
}

const FIELDS: Record<string, string> = {
  tenancies: 'tenancy_id',
  bills: 'bill_id',
  receipts: 'receipt_id',
  payments: 'payment_id',
};

/** A part of a match that names this record. */
export const partFor = ({ resource, id }: { resource: string; id: string }) => ({
  [FIELDS[resource] ?? resource]: id,
});

/** The parts of the match that accepts one of a line's suggestions. */
export function partsAccepting(suggestion: Suggested, all: Suggested[]): object[] {
  const { id, action, entries, bank_charge } = suggestion;
  if (action === 'record') {
    const isLinkDeclined = all.some((other) => other.id === id && other.action === 'link');
    return [{ ...partFor(suggestion), is_new: isLinkDeclined }];
  }
  return entries.map((entry, index) => ({
    ...partFor(entry),
    is_return: action === 'return',
    bank_charge: index === entries.length - 1 ? bank_charge : 0,
  }));
}
