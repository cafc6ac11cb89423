import { TABLE_EXTENSIONS, TABLE_LIMITS } from '../../../common/tables';
import { formatNumber } from '../shared/format';

/* What a drop zone takes, and says, where the file is a spreadsheet or a bank statement. */

export const TYPES = TABLE_EXTENSIONS.map((extension) => extension.slice(1));
export const LIMITS = `CSV, XLSX, XLS or ODS, up to ${TABLE_LIMITS.megabytes} MB and ${formatNumber(TABLE_LIMITS.rows)} rows`;
