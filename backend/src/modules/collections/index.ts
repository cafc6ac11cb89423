import type { Feature } from '#platform/define';
import { automaticRent } from './automatic-rent/index.js';
import { lateFeeFeatures } from './late-fees/index.js';
import { paymentPromises } from './promises/index.js';

export { promisedDate } from './promises/index.js';

/** Getting the rent in: late fees, promises to pay, and the rent run that starts by itself. */
export const collections: Feature[] = [...lateFeeFeatures, paymentPromises, automaticRent];
