export const BATCH_STATUSES = ['awaiting_approval', 'approved', 'paid', 'cancelled'] as const;

/** A batch is paid or undone in one commit of at most 1 MiB, which is fullest in a closed month. */
export const MAX_BATCH_BILLS = 300;

export const BATCH_FILE_FORMATS = ['csv', 'xlsx', 'uob'] as const;

export const UOB_SERVICES = ['giro', 'fast'] as const;

/** Why a payee's bank details deserve a second look. */
export const BANK_DETAILS_FLAGS = [
  'changed_since_approval',
  'details_changed',
  'first_transfer',
] as const;

/** A problem holds back every file, or the CSV, or UOB's, or UOB's only when it is for FAST. */
export const PROBLEM_SCOPES = ['all', 'csv', 'uob', 'fast'] as const;
