/*
 * How the log is put into words. With no entry here, an event reads from its name: `RoomCreated`
 * is "created room CMR01", and `StaffPasswordReset` is "reset the password of staff member
 * Devi". Add an entry only where that reads badly.
 */

import { inWords, type RecordType } from '../../../platform/index.js';

interface TypeWording {
  /** Its label would make a poor name in a sentence, so its display id is used. */
  byDisplayId?: true;
  /** What joins it to the record that it belongs to. "in" unless stated. */
  preposition?: string;
  /** Takes the place of its noun and name, for a record of which there is only one. */
  alone?: string;
  /** It is often made in passing, and then the commit is about something else. */
  incidental?: true;
}

const MONEY: TypeWording = { byDisplayId: true, preposition: 'for' };

/** By the record type's name. */
export const TYPE_WORDING: Record<string, TypeWording> = {
  'property-lease': { byDisplayId: true, preposition: 'for' },
  tenancy: { byDisplayId: true, preposition: 'for' },
  contact: { incidental: true },
  document: { incidental: true },
  settings: { alone: 'the settings' },
  invoice: MONEY,
  receipt: MONEY,
  adjustment: MONEY,
  settlement: MONEY,
  bill: MONEY,
  payment: MONEY,
  commission: MONEY,
  'bank-line': MONEY,
};

/** By event: the words between the person and the record. */
const ACTIONS: Record<string, string> = {
  DocumentFiled: 'checked and filed',
  IdDocumentDownloaded: 'downloaded ID',
  TenancyNoticeGiven: 'recorded a notice on',
  TenancyCancellationUndone: 'undid the cancellation of',
  TenancyNoticeUndone: 'undid the notice on',
  TenancyMoveOutUndone: 'undid the move-out of',
  TenancyRenewalUndone: 'undid the renewal of',
  TenancyRoomChangeUndone: 'undid the change of room of',
  ReceiptReturned: 'recorded the return of',
  PaymentReturned: 'recorded the return of',
  BillOffset: 'moved an overpayment of',
  RentRunVoidStarted: 'began to void',
  BankLineErased: 'erased a person from',
  TextRedacted: 'erased a person from the text of',
  BankAccountMappingSaved: 'saved the statement columns of',
};

/** The same by command, where its event would not say what it was for. */
export const COMMAND_ACTIONS: Record<string, string> = {
  EnterOpeningBalance: 'entered an opening balance as',
  WriteOffDebt: 'wrote off a debt as',
};

/** By command: all that is said of what people do to their own account. */
export const OWN_DOINGS: Record<string, string> = {
  ChangeOwnName: 'changed their own name',
  ChangeOwnPassword: 'changed their own password',
  ChoosePassword: 'chose a password through a one-time link',
  RecordSignIn: 'signed in',
};

/** By command, where its name does not lead to it: the event that the commit is about. */
export const MAIN_EVENTS: Record<string, string> = {
  ChangeDeposit: 'TenancyDepositUpdated',
  EraseContact: 'ContactErased',
  SaveBankMapping: 'BankAccountMappingSaved',
  SettleDeposit: 'SettlementMade',
  WriteOffDebt: 'AdjustmentPosted',
};

/** By command: the event that each row of an import makes, and what the rows are called. */
export const IMPORTS: Record<string, { event: string; rows: string }> = {
  ImportLandlords: { event: 'ContactCreated', rows: 'landlords' },
  ImportProperties: { event: 'PropertyCreated', rows: 'properties' },
  ImportRooms: { event: 'RoomCreated', rows: 'rooms' },
  ImportTenants: { event: 'ContactCreated', rows: 'tenants' },
  ImportTenancies: { event: 'TenancyOpened', rows: 'tenancies' },
};

/** An event's name ends in its verb, which may be of two words, as in `StaffSignedIn`. */
const THING_AND_VERB = /^(?:(.+?) )??(\w+(?: (?:in|out|on|off|up|back))?)$/;

export function actionOf(eventType: string, type: RecordType): string {
  const words = inWords(eventType).replace(`${inWords(type.name)} `, '');
  const [, thing, verb = words] = THING_AND_VERB.exec(words) ?? [];
  // A correction is the log's word for any edit, whether or not something was wrong.
  const done = verb === 'corrected' ? 'updated' : verb;

  return ACTIONS[eventType] ?? (thing ? `${done} the ${thing} of` : done);
}
