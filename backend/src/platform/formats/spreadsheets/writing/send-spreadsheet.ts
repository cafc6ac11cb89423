import { pipeline } from 'node:stream/promises';
import { applyDecorators } from '@nestjs/common';
import { ApiOkResponse, ApiProduces, ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import { EXPORT_FORMATS, type ExportFormat } from '#common/spreadsheets';
import { InvalidInput } from '../../../errors.js';
import type { ExportData } from './export-data.js';
import { XLSX_MEDIA_TYPE } from './workbook-parts.js';
import { writeCsv } from './write-csv.js';
import { writeXlsx } from './write-xlsx.js';

/** A client that reads nothing for this long is disconnected, which frees the rows' source. */
const STALL_TIMEOUT_MS = 120_000;

/** Documents a route that answers with `sendSpreadsheet`. */
export function SendsSpreadsheet() {
  return applyDecorators(
    ApiQuery({ name: 'format', enum: EXPORT_FORMATS, required: false, default: 'csv' }),
    ApiProduces('text/csv', XLSX_MEDIA_TYPE),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
  );
}

export function readFormat(given: unknown = 'csv'): ExportFormat {
  const format = EXPORT_FORMATS.find((one) => one === given);
  if (!format) throw new InvalidInput({ format: `format must be ${EXPORT_FORMATS.join(' or ')}` });
  return format;
}

/**
 * Streams rows as a file, in constant memory. `MaskingInterceptor` does not see a stream, so rows
 * with masked fields must pass through `maskFor`.
 */
export async function sendSpreadsheet<Row>(
  response: Response,
  format: ExportFormat,
  data: ExportData<Row>,
): Promise<void> {
  const content = format === 'csv' ? writeCsv(data) : writeXlsx(data);

  // Nothing is sent until the first rows are ready, so most failures still get an error response.
  const first = await content.next();
  try {
    if (response.destroyed) return;
    response
      .attachment(`${data.name}.${format}`)
      .setTimeout(STALL_TIMEOUT_MS, () => resetConnection(response));
    response.write(first.value);

    await pipeline<AsyncIterable<string | Buffer>, Response>(content, response, { end: false });
    response.end();
  } catch (error) {
    if (response.destroyed) return;
    resetConnection(response);
    throw error;
  } finally {
    await content.return(undefined);
  }
}

/** To a proxy that speaks HTTP/1.0, a connection that is merely closed looks like a whole file. */
function resetConnection(response: Response): void {
  response.socket?.resetAndDestroy();
}
