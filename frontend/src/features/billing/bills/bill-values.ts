export interface BillValues {
  /** These three only choose what shows; they are never sent. */
  belongs_to: 'property' | 'company';
  payee_resource: string;
  repeats: boolean;

  date: string;
  amount?: number;
  property_id?: string;
  renovation_id?: string;
  category?: string;
  period_start?: string;
  period_end?: string;
}

/** What was typed and then hidden, by a change of owner or of category, is not sent. */
export function toBillBody(values: BillValues) {
  const {
    belongs_to,
    payee_resource,
    repeats,
    property_id,
    renovation_id,
    category,
    period_start,
    period_end,
    ...bill
  } = values;
  if (belongs_to === 'company') return { ...bill, overhead: true };

  const period = category === 'utilities' && { period_start, period_end };
  return { ...bill, property_id, renovation_id, category, ...period };
}
