interface RecordRef {
  resource: string;
  id: string;
}

interface Option {
  action: string;
  entries: RecordRef[];
  bank_charge: number;
}

const FIELDS: Record<string, string> = {
  tenancies: 'tenancy_id',
  bills: 'bill_id',
  receipts: 'receipt_id',
  payments: 'payment_id',
  'landlord-receipts': 'landlord_receipt_id',
  'booking-fees': 'booking_fee_id',
};

/** A part of a match that names this record. */
export const partFor = ({ resource, id }: RecordRef) => ({
  [FIELDS[resource] ?? resource]: id,
});

/** The parts of the match that accepts one option of a suggestion. */
export function partsAccepting(
  suggestion: RecordRef & { options: Option[] },
  option: Option,
): object[] {
  const { action, entries, bank_charge } = option;
  if (action === 'record') {
    const isLinkDeclined = suggestion.options.some((other) => other.action === 'link');
    return [{ ...partFor(suggestion), is_new: isLinkDeclined }];
  }
  return entries.map((entry, index) => ({
    ...partFor(entry),
    is_return: action === 'return',
    bank_charge: index === entries.length - 1 ? bank_charge : 0,
  }));
}
