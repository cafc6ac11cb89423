/* What a line's dialog and a rule's form have in common: a category, or else a transfer. */

export const KINDS = [
  { id: 'categorise', name: 'Category' },
  { id: 'transfer', name: 'Transfer' },
];

export interface Choice {
  kind: 'categorise' | 'transfer';
  account: string | null;
  property_id: string | null;
  bank_account_id: string | null;
}

export const BLANK_CHOICE = { account: null, property_id: null, bank_account_id: null };

/** The values of the chosen kind. The form keeps those of the other, in case the user goes back. */
export const fieldsOf = ({ kind, account, property_id, bank_account_id }: Choice) =>
  kind === 'transfer' ? { bank_account_id } : { account, property_id };
