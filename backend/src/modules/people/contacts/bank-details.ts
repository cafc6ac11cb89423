import { fullName, partyTypeOf, type Contact } from './contact.js';

/** Where a transfer to a contact goes. The names are the contact's own, so masking applies. */
export interface BankDetails {
  banking_bank_name: string | null;
  banking_bic: string | null;
  banking_account_number: string | null;
  banking_account_name: string;
}

/** Other banks have several codes, so staff enter the payee's. */
const KNOWN_BANKS = [
  { name: /^(dbs|posb|dbs posb|posb dbs)$/, bic: 'DBSSSGSGXXX' },
  { name: /^(ocbc|overseas? chinese banking corporation)$/, bic: 'OCBCSGSGXXX' },
  { name: /^(uob|united overseas)$/, bic: 'UOVBSGSGXXX' },
];

/** Any further word, as in "DBS Hong Kong", may mean another bank. */
function bicOfBank(bankName: string | null | undefined): string | null {
  const name = (bankName ?? '')
    .toLowerCase()
    .split(/[\s\p{P}]+/u)
    .filter((word) => !/^(|bank|ltd|limited|singapore|sg)$/.test(word))
    .join(' ');
  return KNOWN_BANKS.find((bank) => bank.name.test(name))?.bic ?? null;
}

/** Without an account name, the account is taken to be in the contact's or their company's name. */
export function bankDetailsOf(contact: Contact): BankDetails {
  const company = partyTypeOf(contact) === 'Corporate' ? contact.company_name : null;

  return {
    banking_bank_name: contact.banking_bank_name ?? null,
    // A code of 8 characters means the head office, which is XXX.
    banking_bic: contact.banking_bic?.padEnd(11, 'X') ?? bicOfBank(contact.banking_bank_name),
    banking_account_number: contact.banking_account_number ?? null,
    banking_account_name: contact.banking_account_name ?? company ?? fullName(contact),
  };
}

export function haveSameBankDetails(one: Contact, other: Contact): boolean {
  return JSON.stringify(bankDetailsOf(one)) === JSON.stringify(bankDetailsOf(other));
}
