export const BATCH_STATUSES = ['awaiting_approval', 'approved', 'paid', 'cancelled'] as const;

/** A batch is paid in one commit, which holds at most 1 MiB. */
export const MAX_BATCH_BILLS = 500;
