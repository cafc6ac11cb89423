import type { Feature } from '#platform/define';
import { agreementsFeature } from './agreements/index.js';
import { templateResource } from './templates/index.js';

export { templateResource };

/** Templates of agreements and letters, and the documents that are made from them. */
export const templates: Feature[] = [templateResource, agreementsFeature];
