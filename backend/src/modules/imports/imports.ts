import { Injectable } from '@nestjs/common';
import { dayInSingapore } from '#common/calendar';
import type { ImportKind, ImportProgress } from '#common/imports';
import { isMonth, monthOf, shiftMonth } from '#common/months';
import { InvalidInput } from '#platform/errors';
import type { CommandContext } from '#platform/eventing';
import { isClosedTo, restrictionMessage } from '#platform/records';
import { catchUpWarnings } from './catch-up-billing.js';
import type { Column } from './columns/column.js';
import { COLUMNS } from './columns/index.js';
import { parseMapping } from './columns/matching.js';
import { ImportIdempotency } from './idempotency.js';
import { errorsIn, headerErrors, previewOf, questionsIn, warningsIn } from './report-messages.js';
import { arrangeRentRoll, type Billing } from './rent-roll/arrange.js';
import { summarise } from './rent-roll/summary.js';
import type { ImportError, ImportForm, ImportReport } from './report.js';
import { parseCorrections, parseRowNumbers, unknownValuesIn } from './rows/corrections.js';
import type { Entry, RowMessage } from './rows/entry.js';
import { readFile } from './rows/read-file.js';
import { ImportRunner, type Totals } from './runner.js';

interface ImportRequest {
  resource: ImportKind;
  content: Buffer;
  form: Omit<ImportForm, 'file'>;
  isDryRun: boolean;
  context: CommandContext;
  onProgress: (progress: ImportProgress) => void;
}

export interface ImportAnswer {
  status: number;
  report: ImportReport;
}

const EMPTY_TOTALS: Totals = { created: 0, unchanged: 0, errors: [], warnings: [], catchUps: [] };

const STOPPED_MESSAGE =
  'Records were changed meanwhile, so the import stopped part-way. Put the rows right, and import the same file again to finish it';

function refusalMessage(errors: ImportError[], headerRow: number): string {
  if (errors.every(({ row }) => row === headerRow))
    return 'The columns are not right, so nothing is imported';

  const count = new Set(errors.map(({ row }) => row)).size;
  const rows = count === 1 ? '1 row is' : `${count.toLocaleString('en-SG')} rows are`;
  return `${rows} wrong, so nothing is imported`;
}

/** An error for each filled cell that the caller's role may not give. */
function closedCells(entries: Entry[], columns: Column[], { actor }: CommandContext): RowMessage[] {
  const closed = columns.filter(({ field }) => isClosedTo(actor?.role, field));
  return entries.flatMap(({ row, values }) =>
    closed
      .filter(({ key }) => key in values)
      .map(({ key, field }) => ({ row, key, message: restrictionMessage(field) })),
  );
}

function parseBilling({ bill_from, deposits_held = 'true' }: ImportRequest['form']): Billing {
  const today = dayInSingapore();
  const from = bill_from || shiftMonth(monthOf(today), 1);
  if (!isMonth(from))
    throw new InvalidInput({ bill_from: 'bill_from must be a month, like 2026-03' });
  if (!['true', 'false'].includes(deposits_held)) {
    throw new InvalidInput({ deposits_held: 'deposits_held must be true or false' });
  }
  return { from, areDepositsHeld: deposits_held === 'true', today };
}

/** Reads, validates and imports a file, and builds the report. The file is never stored. */
@Injectable()
export class Imports {
  constructor(
    private readonly runner: ImportRunner,
    private readonly idempotency: ImportIdempotency,
  ) {}

  async run(request: ImportRequest): Promise<ImportAnswer> {
    const { resource, isDryRun, form } = request;
    const columns = COLUMNS[resource];
    const mapping = parseMapping(form.mapping, columns);
    const billing = resource === 'rent-roll' ? parseBilling(form) : undefined;
    const read = await readFile(
      request.content,
      resource,
      columns,
      mapping,
      parseCorrections(form.corrections),
    );
    const leftOut = parseRowNumbers(form.leave_out);
    const wanted = read.entries.filter(({ row }) => !leftOut.has(row));
    const unknown_values = unknownValuesIn(wanted, read.fileColumns);

    const arranged = billing && arrangeRentRoll(read.entries, billing, leftOut);
    const file = {
      ...read,
      entries: arranged?.entries ?? wanted,
      warnings: [...(arranged?.warnings ?? []), ...read.warnings],
    };

    const reportOf = (totals: Totals, errors = errorsIn(file, columns, totals.errors)) => ({
      created: totals.created,
      unchanged: totals.unchanged,
      errors,
      warnings: [
        ...catchUpWarnings(totals.catchUps),
        ...warningsIn(file, mapping, totals.warnings),
        ...file.notes,
        ...(errors.length === 0 && totals.created > 0 ? (arranged?.assumptions ?? []) : []),
      ],
      columns: file.fileColumns.map(({ header, column }) => ({
        header,
        field: column?.key ?? null,
      })),
      ...(isDryRun && { preview: previewOf(file, errors) }),
      ...(file.questions.length > 0 && { questions: questionsIn(file) }),
      ...(unknown_values.length > 0 && { unknown_values }),
      ...(billing && errors.length === 0 && { summary: summarise(file.entries, billing) }),
      ...(totals.importId && { import_id: totals.importId }),
    });
    const refuse = (report: ImportReport) => ({
      status: 400,
      report: {
        ...report,
        created: 0,
        message: refusalMessage(report.errors, file.range.headerRow),
      },
    });

    const invalidHeaders = headerErrors(file);
    if (invalidHeaders.length > 0) return refuse(reportOf(EMPTY_TOTALS, invalidHeaders));

    const forbid = (report: ImportReport, reason: string) => ({
      status: 403,
      report: { ...report, created: 0, message: `Nothing is imported. ${reason}` },
    });
    // This comes before the check, whose messages quote the stored values that a row differs from.
    const closed = closedCells(file.entries, columns, request.context);
    if (closed[0]) return forbid(reportOf({ ...EMPTY_TOTALS, errors: closed }), closed[0].message);

    const checkAndStore = () => this.checkAndStore(request, file.entries);
    const totals = await (isDryRun
      ? checkAndStore()
      : this.idempotency.once(request, checkAndStore));
    const report = reportOf(totals);

    if (totals.refusal) return forbid(report, totals.refusal);
    if (totals.isStopped) return { status: 409, report: { ...report, message: STOPPED_MESSAGE } };
    return report.errors.length > 0 ? refuse(report) : { status: 200, report };
  }

  private async checkAndStore(request: ImportRequest, entries: Entry[]): Promise<Totals> {
    const { resource, isDryRun, context, onProgress } = request;
    // A real import continues if the caller disconnects. The caller can request the report again.
    const signal = isDryRun ? context.signal : undefined;
    const checked = await this.runner.check(resource, entries, onProgress, { ...context, signal });
    if (isDryRun || checked.errors.length > 0) return checked;

    return this.runner.store(resource, checked, context, onProgress);
  }
}
