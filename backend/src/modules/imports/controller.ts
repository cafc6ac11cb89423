import { applyDecorators, Controller, Get, Param, Post, Req, Res } from '@nestjs/common';
import {
  ApiOkResponse,
  ApiOperation,
  ApiParam,
  ApiProduces,
  ApiQuery,
  ApiResponse,
  ApiTags,
} from '@nestjs/swagger';
import type { Request, Response } from 'express';
import {
  IMPORT_KINDS,
  isImportKind,
  PROGRESS_TYPE,
  type ImportKind,
  type ImportProgress,
} from '#common/imports';
import { AcceptsFile, contextOfRequest, receiveSpreadsheet } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { InvalidInput, NotFound } from '#platform/errors';
import { isClosedTo } from '#platform/records';
import { COLUMNS, importColumns } from './columns/index.js';
import { Imports, type ImportAnswer } from './imports.js';
import { ImportField, ImportForm, ImportReport } from './report.js';
import { choicesOf } from './rows/values.js';

const ImportRoute = (summary: string) =>
  applyDecorators(
    Access('write'),
    ApiOperation({ summary }),
    ApiParam({ name: 'resource', enum: IMPORT_KINDS }),
  );

function importable(resource: string): ImportKind {
  if (isImportKind(resource)) return resource;
  throw new NotFound(`Only these can be imported: ${IMPORT_KINDS.join(', ')}`);
}

/** A misspelt value must not start a real import. */
function readDryRun(value: unknown = 'false'): boolean {
  if (value === 'true' || value === 'false') return value === 'true';
  throw new InvalidInput({ dry_run: 'dry_run must be true or false' });
}

type Run = (onProgress: (progress: ImportProgress) => void) => Promise<ImportAnswer>;

/**
 * Answers with the report. A caller that accepts the progress type also gets a line of JSON after
 * each page of rows, which keeps a proxy from timing out. A later failure then aborts the response.
 */
async function answerWithProgress(request: Request, response: Response, run: Run) {
  const isWanted = request.accepts('json', PROGRESS_TYPE) === PROGRESS_TYPE;

  const { status, report } = await run((progress) => {
    if (!isWanted) return;
    if (!response.headersSent) {
      // Stops the server's compression and nginx from buffering the lines.
      const unbuffered = { 'Cache-Control': 'no-store, no-transform', 'X-Accel-Buffering': 'no' };
      response.status(200).type(PROGRESS_TYPE).set(unbuffered);
    }
    response.write(`${JSON.stringify(progress)}\n`);
  });

  if (response.headersSent) response.end(`${JSON.stringify(report)}\n`);
  else response.status(status).json(report);
}

@ApiTags('imports')
@Controller('imports/:resource')
export class ImportController {
  constructor(private readonly imports: Imports) {}

  @Post()
  @ImportRoute('Checks a whole file, and imports it unless a row is wrong')
  @ApiQuery({ name: 'dry_run', type: Boolean, required: false })
  @AcceptsFile(ImportForm)
  @ApiOkResponse({ type: ImportReport })
  @ApiResponse({ status: 400, type: ImportReport, description: 'Rows are wrong' })
  @ApiResponse({ status: 403, type: ImportReport, description: 'Rows need another role' })
  @ApiResponse({ status: 409, type: ImportReport, description: 'It stopped at a late conflict' })
  async import(@Req() request: Request, @Res() response: Response): Promise<void> {
    const resource = importable(String(request.params.resource));
    const isDryRun = readDryRun(request.query.dry_run);
    const context = contextOfRequest(request);
    const { content, fields } = await receiveSpreadsheet(request);

    await answerWithProgress(request, response, (onProgress) =>
      this.imports.run({
        resource,
        content,
        form: fields,
        isDryRun,
        context,
        onProgress,
      }),
    );
  }

  @Get('fields')
  @ImportRoute('What a column can hold')
  @ApiOkResponse({ type: [ImportField] })
  fields(@Param('resource') resource: string, @SignedIn() by: Caller): ImportField[] {
    const open = COLUMNS[importable(resource)].filter(({ field }) => !isClosedTo(by.role, field));
    return open.map((column) => ({
      field: column.key,
      label: column.label,
      kind: column.kind,
      required: column.isRequired,
      in_template: !column.isExtra,
      choices: choicesOf(column),
      description: column.field.description,
    }));
  }

  @Get('template')
  @ImportRoute('A CSV with the headers alone, the required ones first')
  @ApiProduces('text/csv')
  @ApiOkResponse({ schema: { type: 'string' } })
  template(
    @Param('resource') resource: string,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ): void {
    const columns = importColumns(importable(resource), by.role);
    // A rent roll reads best in its own order: the home, the room, the tenant.
    if (resource !== 'rent-roll')
      columns.sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
    const headers = columns.map(({ key }) => key);

    // The byte order mark makes Excel save the file as UTF-8 again.
    response.attachment(`${resource}-template.csv`).send(`\ufeff${headers.join(',')}\r\n`);
  }
}
