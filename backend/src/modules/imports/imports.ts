import { Injectable } from '@nestjs/common';
import type { Importable, ImportProgress } from '../../../../common/imports.js';
import type { Origin } from '../../platform/index.js';
import { warningsOfBacklogs } from './backlog.js';
import { COLUMNS } from './columns/index.js';
import { parseMapping } from './columns/matching.js';
import { errorsIn, headerErrors, previewOf, warningsIn } from './findings.js';
import { ImportRepeats } from './repeats.js';
import type { ImportError, ImportReport } from './report.js';
import type { Entry } from './rows/entry.js';
import { readFile } from './rows/read-file.js';
import { ImportRunner, type Totals } from './runner.js';

export interface ImportRequest {
  resource: Importable;
  content: Buffer;
  mapping?: string;
  isDryRun: boolean;
  origin: Origin;
  onProgress: (progress: ImportProgress) => void;
}

export interface ImportAnswer {
  status: number;
  report: ImportReport;
}

const NOTHING: Totals = { created: 0, unchanged: 0, errors: [], warnings: [], backlogs: [] };

const STOPPED =
  'Records were changed meanwhile, so the import stopped part-way. Put the rows right, and import the same file again to finish it';

function refusalOf(errors: ImportError[]): string {
  const count = new Set(errors.map(({ row }) => row)).size;
  const rows = count === 1 ? '1 row is' : `${count.toLocaleString('en-SG')} rows are`;
  return `${rows} wrong, so nothing is imported`;
}

/** From a file to its report. The file is held in memory only, and not kept. */
@Injectable()
export class Imports {
  constructor(
    private readonly runner: ImportRunner,
    private readonly repeats: ImportRepeats,
  ) {}

  async run(request: ImportRequest): Promise<ImportAnswer> {
    const { resource, isDryRun } = request;
    const columns = COLUMNS[resource];
    const mapping = parseMapping(request.mapping, columns);
    const file = await readFile(request.content, resource, columns, mapping);

    const reportOf = (totals: Totals, errors = errorsIn(file, columns, totals.errors)) => ({
      created: totals.created,
      unchanged: totals.unchanged,
      errors,
      warnings: [
        ...warningsOfBacklogs(totals.backlogs, resource === 'tenancies'),
        ...warningsIn(file, mapping, totals.warnings),
      ],
      columns: file.sources.map(({ header, column }) => ({ header, field: column?.key ?? null })),
      ...(isDryRun && { preview: previewOf(file, errors) }),
    });
    const refuse = (report: ImportReport) => ({
      status: 400,
      report: { ...report, created: 0, message: refusalOf(report.errors) },
    });

    const ofHeader = headerErrors(file);
    if (ofHeader.length > 0) return refuse(reportOf(NOTHING, ofHeader));

    const take = () => this.take(request, file.entries);
    const totals = await (isDryRun ? take() : this.repeats.once(request, take));
    const report = reportOf(totals);

    if (totals.isStopped) return { status: 409, report: { ...report, message: STOPPED } };
    return report.errors.length > 0 ? refuse(report) : { status: 200, report };
  }

  private async take(request: ImportRequest, entries: Entry[]): Promise<Totals> {
    const { resource, isDryRun, origin, onProgress } = request;
    // A real import goes on without its caller, who can ask for its report again.
    const signal = isDryRun ? origin.signal : undefined;
    const checked = await this.runner.check(resource, entries, onProgress, signal);
    if (isDryRun || checked.errors.length > 0) return checked;

    return this.runner.store(resource, checked, origin, onProgress);
  }
}
