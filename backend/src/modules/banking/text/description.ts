import { paymentReference } from '#common/payment-reference';
import { searchText } from '#platform/records';

/* Finds payment references, invoice numbers, returns and the payer in a bank line's description. */

const GAP = String.raw`[\s\-–]*`;

/** Banks put OTHR, the code of a transfer's purpose, straight before what the payer typed. */
const WORD_START = String.raw`(?:(?<![a-z\d])|(?<=othr))`;
const WORD_END = String.raw`(?![a-z\d])`;

const REFERENCE = new RegExp(
  `${WORD_START}r${GAP}l((?:${GAP}\\d){5,7})${GAP}([a-z])${WORD_END}`,
  'gi',
);
const INVOICE = new RegExp(`${WORD_START}i${GAP}n${GAP}v((?:${GAP}\\d){6}\\d?)${WORD_END}`, 'gi');

const digitsOf = (text = '') => text.replace(/\D/g, '');

/** The complete payment references with a valid check letter, ignoring case, spaces and dashes. */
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

/** The words and numbers by which a rule finds a line. */
export function keywordsOf(text: string): string[] {
  return [...new Set([...wordsOf(text), ...(text.match(/\d+/g) ?? [])])].sort();
}

const BANKING_TERMS = new Set(
  `advice bank credit deposit fast for from fund funds giro ibg ict incoming inv inward mobile no
  description othr payment paynow receipt ref rent rental rl to transfer trf utilities via cash cheque
  atm cdm machine tt telegraphic remittance
  jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august
  september october november december`.split(/\s+/),
);

export const isBankingTerm = (word: string) => BANKING_TERMS.has(word);

/** The name after "from", or else the words that are neither banking terms nor months. */
export function payerIn(text: string): string | null {
  const named = /\bfrom:?\s(.+?)(?:\bothr|$)/i.exec(text)?.[1];
  const words = wordsOf(named ?? text).filter(
    (word) => word.length > 1 && !isBankingTerm(word) && !mentionsReturn(word),
  );
  return [...new Set(words)].sort().join(' ').slice(0, 200) || null;
}
