import { createHash } from 'node:crypto';
import type { Day } from '#common/calendar';
import type { BankLineFields, StatementLine } from '../lines/bank-line.js';

/** A line of the file that is being read. */
export interface FileLine extends StatementLine {
  row: number;
  /** Its description as it would be without the file's columns of remarks. */
  withoutRemarks: string[];
  /** The date without regard to its time zone. */
  writtenDate: Day;
  /** The file has statuses, so an earlier one may have shown the line as pending. */
  hasStatus: boolean;
}

/** The text that identical lines share. Stored fingerprints depend on it, so it must never change. */
export function identityOf({ bank_account, date, amount, description }: BankLineFields): string {
  // The words are sorted, so that the order of a file's columns does not matter.
  const words = description.toLowerCase().split(' ').sort().join(' ');
  return [bank_account.toLowerCase(), date, amount, words].join('\n');
}

/** Two identical transfers in one statement are occurrences 1 and 2. */
export function hashOf(identity: string, occurrence = 0): string {
  return createHash('sha256').update(`${identity}\n${occurrence}`).digest('base64url');
}

/**
 * The line's own hash, a dot, and the hashes that it would have without remarks. This lets a duplicate be
 * found without the stored description. Release 0.1.0 stored the first hash alone.
 */
function fingerprintOf(
  line: BankLineFields & Pick<FileLine, 'withoutRemarks'>,
  occurrence: number,
): string {
  const others = line.withoutRemarks.map((description) =>
    hashOf(identityOf({ ...line, description })),
  );
  return `${hashOf(identityOf(line), occurrence)}.${others.join('.')}`;
}

export function partsOf(fingerprint: string) {
  const [own = '', ...withoutRemarks] = fingerprint.split('.');
  return { own, withoutRemarks, isFromFirstRelease: withoutRemarks.length === 0 };
}

/** Returns a function that numbers identical lines, starting after `countBefore` of them. */
export function occurrenceCounter(countBefore: (identity: string) => number = () => 0) {
  const seen = new Map<string, number>();

  return (line: Parameters<typeof fingerprintOf>[0]) => {
    const identity = identityOf(line);
    const occurrence = (seen.get(identity) ?? countBefore(identity)) + 1;
    seen.set(identity, occurrence);
    return { occurrence, fingerprint: fingerprintOf(line, occurrence) };
  };
}
