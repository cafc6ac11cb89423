export interface View {
  path: string;
  label: string;
  statuses: string[];
  /** Open lines are listed oldest first, so that money pays debts in order of arrival. */
  order: 'ASC' | 'DESC';
  /** What the view's lines are called. `empty` is the hint when there are none. */
  noun: string;
  empty: string;
}

export const VIEWS: [View, ...View[]] = [
  {
    path: '',
    label: 'To Do',
    statuses: ['suggested', 'unmatched'],
    order: 'ASC',
    noun: 'open lines',
    empty: 'Every line is matched or ignored.',
  },
  {
    path: 'suggested',
    label: 'Suggested',
    statuses: ['suggested'],
    order: 'ASC',
    noun: 'suggested lines',
    empty:
      'A line is suggested when it names a tenant or a payee, has a known payer, fits a rule or a batch, or looks like a return.',
  },
  {
    path: 'unmatched',
    label: 'Unmatched',
    statuses: ['unmatched'],
    order: 'ASC',
    noun: 'unmatched lines',
    empty: 'Lines that give no clue to where they belong wait here.',
  },
  {
    path: 'matched',
    label: 'Matched',
    statuses: ['matched', 'categorised', 'transferred'],
    order: 'DESC',
    noun: 'matched lines',
    empty: 'A transfer that quotes a payment reference or an invoice number is matched by itself.',
  },
  {
    path: 'ignored',
    label: 'Ignored',
    statuses: ['ignored'],
    order: 'DESC',
    noun: 'ignored lines',
    empty: 'Ignore only a line that repeats another. Any other belongs in the books.',
  },
];
