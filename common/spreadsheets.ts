/** The limits on a spreadsheet or a bank statement that is read. */
export const SPREADSHEET_LIMITS = {
  megabytes: 20,
  rows: 50_000,
  columns: 500,
  /** What an XLSX or ODS file, which is a zip archive, may unpack to. */
  unpackedMegabytes: 100,
};

export const SPREADSHEET_EXTENSIONS = ['.csv', '.tsv', '.txt', '.xlsx', '.xls', '.ods'];

export const SPREADSHEET_TOO_LARGE = `The file is larger than ${SPREADSHEET_LIMITS.megabytes} MB. Split it into smaller ones`;

export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
