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
import { IMPORTABLE, isImportable, type Importable } from '../../../../common/imports.js';
import {
  AcceptsFile,
  Access,
  InvalidInput,
  NotFound,
  originOfRequest,
  receiveTable,
} from '../../platform/index.js';
import { COLUMNS, importColumns } from './columns/index.js';
import { Imports } from './imports.js';
import { answerWithProgress } from './progress.js';
import { ImportField, ImportForm, ImportReport } from './report.js';
import { choicesOf } from './rows/values.js';

const ImportRoute = (summary: string) =>
  applyDecorators(
    Access('write'),
    ApiOperation({ summary }),
    ApiParam({ name: 'resource', enum: IMPORTABLE }),
  );

function importable(resource: string): Importable {
  if (isImportable(resource)) return resource;
  throw new NotFound(`Only these can be imported: ${IMPORTABLE.join(', ')}`);
}

/** A misspelt value must not start a real import. */
function readDryRun(value: unknown = 'false'): boolean {
  if (value === 'true' || value === 'false') return value === 'true';
  throw new InvalidInput({ dry_run: 'dry_run must be true or false' });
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
  @ApiResponse({ status: 409, type: ImportReport, description: 'It stopped at a late conflict' })
  async import(@Req() request: Request, @Res() response: Response): Promise<void> {
    const resource = importable(String(request.params.resource));
    const isDryRun = readDryRun(request.query.dry_run);
    const origin = originOfRequest(request);
    const { content, fields } = await receiveTable(request);

    await answerWithProgress(request, response, (onProgress) =>
      this.imports.run({
        resource,
        content,
        mapping: fields.mapping,
        isDryRun,
        origin,
        onProgress,
      }),
    );
  }

  @Get('fields')
  @ImportRoute('What a column can hold')
  @ApiOkResponse({ type: [ImportField] })
  fields(@Param('resource') resource: string): ImportField[] {
    return COLUMNS[importable(resource)].map((column) => ({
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
  template(@Param('resource') resource: string, @Res() response: Response): void {
    const headers = importColumns(importable(resource))
      .sort((a, b) => Number(b.isRequired) - Number(a.isRequired))
      .map(({ key }) => key);

    // With the mark, Excel saves the file as UTF-8 again.
    response.attachment(`${resource}-template.csv`).send(`\ufeff${headers.join(',')}\r\n`);
  }
}
