import type { Feature } from '#platform/define';
import { automaticRent } from './automatic-rent/index.js';
import { lateFeeFeatures } from './late-fees/index.js';
import { paymentPromises } from './promises/index.js';

export { promisedDate } from './promises/index.js';

/** Getting the rent in: late fees, promises to pay, and the rent run that starts by itself. */
/**
 * A late fee is a record beside its invoice, unique by tenancy and month, so no void brings it
 * back. A run of them has no record: it repeats one command under keys derived from the request's.
 */
export const collections: Feature[] = [...lateFeeFeatures, paymentPromises, automaticRent];
