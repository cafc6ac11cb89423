import { paymentReference } from '../../../../../common/payment-reference.js';
import { searchText } from '../../../platform/index.js';

/* What the text of a bank line says about whose money it is. */

const GAP = String.raw`[\s\-–]*`;

/** Banks put OTHR, the code of a transfer's purpose, straight before what the payer typed. */
const BEGINS = String.raw`(?:(?<![a-z\d])|(?<=othr))`;
const ENDS = String.raw`(?![a-z\d])`;

const REFERENCE = new RegExp(`${BEGINS}r${GAP}l((?:${GAP}\\d){5,7})${GAP}([a-z])${ENDS}`, 'gi');
const INVOICE = new RegExp(`${BEGINS}i${GAP}n${GAP}v((?:${GAP}\\d){6}\\d?)${ENDS}`, 'gi');

const digitsOf = (text = '') => text.replace(/\D/g, '');

/** Whole ones whose check letter is right, whatever their case, spaces or dashes. */
export function referencesIn(text: string): string[] {
  return [...text.matchAll(REFERENCE)]
    .map(([, digits, letter = '']) => `RL${digitsOf(digits)}${letter.toUpperCase()}`)
    .filter((reference) => reference === paymentReference(Number(digitsOf(reference))));
}

export function invoiceNumbersIn(text: string): number[] {
  return [...text.matchAll(INVOICE)].map(([, digits]) => Number(digitsOf(digits)));
}

const RETURN_WORDS =
  'return|returned|rtn|rtnd|reversal|reversed|revsl|reject|rejected|dishonou?red|bounced|recall|recalled|unsuccessful';
const RETURN = new RegExp(`(?<![a-z])(${RETURN_WORDS})(?![a-z])`, 'i');

/** Whether the text says that the bank has sent a transfer or a cheque back. */
export const mentionsReturn = (text: string) => RETURN.test(text);

export function wordsOf(text: string): string[] {
  return (
    searchText(text)
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}]+/gu) ?? []
  );
}

const BANKS_WORDS = new Set(
  `advice bank credit deposit fast for from fund funds giro ibg ict incoming inv inward mobile no
  description othr payment paynow receipt ref rent rental rl to transfer trf utilities via cash cheque
  atm cdm machine tt telegraphic remittance
  jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august
  september october november december`.split(/\s+/),
);

export const isBanksWord = (word: string) => BANKS_WORDS.has(word);

/** The name after "from", or else whatever is not the bank's own wording or a month. */
export function payerIn(text: string): string | null {
  const named = /\bfrom:?\s(.+?)(?:\bothr|$)/i.exec(text)?.[1];
  const words = wordsOf(named ?? text).filter(
    (word) => word.length > 1 && !isBanksWord(word) && !mentionsReturn(word),
  );
  return [...new Set(words)].sort().join(' ').slice(0, 200) || null;
}
