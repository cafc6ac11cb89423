import type { BankLine } from '../../api/records';

/** New money, money that was entered by hand, or money that the bank sent back. */
export type Mode = 'record' | 'link' | 'return';

interface ModeLook {
  name: string;
  /** What each part names. */
  field: 'tenancy_id' | 'bill_id' | 'receipt_id' | 'payment_id';
  label: string;
}

const MONEY_IN: Record<Mode, ModeLook> = {
  record: { name: 'New Receipt', field: 'tenancy_id', label: 'Tenancy' },
  link: { name: 'Entered Receipts', field: 'receipt_id', label: 'Receipt' },
  return: { name: 'Returned Payment', field: 'payment_id', label: 'Payment' },
};

const MONEY_OUT: Record<Mode, ModeLook> = {
  record: { name: 'New Payment', field: 'bill_id', label: 'Bill' },
  link: { name: 'Entered Payments', field: 'payment_id', label: 'Payment' },
  return: { name: 'Returned Receipt', field: 'receipt_id', label: 'Receipt' },
};

export const modesFor = (line: BankLine) => (line.amount > 0 ? MONEY_IN : MONEY_OUT);
