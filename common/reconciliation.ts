/** Why the books differ from a statement, in the order in which a reconciliation lists them. */
export const RECONCILING_ITEMS = {
  not_on_statement: 'In the books, and on no statement yet',
  shown_later: 'In the books, and on a later statement',
  recorded_later: 'On the statement, and dated later in the books',
  counts_later: 'Counted in a later month, because theirs was closed',
  reversed_later: 'Voided or returned after their month was closed',
  unmatched: 'On the statement, and not matched',
  ignored: 'On the statement, and ignored',
  other_account: "Matched with another account's line",
  opening_changed: 'Changes before the opening date',
} as const;

export type ReconcilingItemKind = keyof typeof RECONCILING_ITEMS;

export const RECONCILIATION_STATUSES = [
  'agreed',
  /** The account holds nothing, and nothing has gone through it in the month. */
  'unused',
  'before_opening',
  'no_statement',
  'unexplained',
  'items_to_clear',
  /** It agrees as far as the statement goes, which is not to the month's end. */
  'part_month',
] as const;

export type ReconciliationStatus = (typeof RECONCILIATION_STATUSES)[number];
