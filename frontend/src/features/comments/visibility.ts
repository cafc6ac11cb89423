import { findPage } from '../../records/registry/registry';

/** Whether a comment on this kind of record can be marked as visible to its tenant. */
export const tenantMaySee = (resource: string) => findPage(resource)?.sharesComments ?? false;
