import type { Feature } from '#platform/define';
import { automaticRent } from './automatic-rent/index.js';
import { lateFeeFeatures } from './late-fees/index.js';

/** Getting the rent in: late fees, and the rent run that starts by itself. */
export const collections: Feature[] = [...lateFeeFeatures, automaticRent];
