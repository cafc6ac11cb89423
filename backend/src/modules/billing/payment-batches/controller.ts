import { Get, Param, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProduces, ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import { BATCH_FILE_FORMATS, UOB_SERVICES } from '#common/payment-batches';
import { IdInPath, ReadRoute, RecordsApi } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { DryRun } from '#platform/eventing';
import { sendSpreadsheet } from '#platform/formats/spreadsheets';
import { Printer } from '#modules/printing';
import { paymentBatchRecord } from '../records/payment-batch.js';
import { transferSheet, uobFile } from './files.js';
import { remittancePdf } from './remittances.js';
import { paymentBatches } from './resource.js';
import { reviewApproved, reviewBatch } from './review.js';
import { BatchReview } from './views.js';

const BINARY = { schema: { type: 'string', format: 'binary' } };

function readChoice<Choice extends string>(
  name: string,
  choices: readonly Choice[],
  given: unknown,
) {
  const choice = choices.find((one) => one === (given ?? choices[0]));
  if (!choice) throw new InvalidInput({ [name]: `${name} must be one of: ${choices.join(', ')}` });
  return choice;
}

@ResourceRoutes('payment-batches')
export class BatchFileController {
  constructor(
    private readonly api: RecordsApi,
    private readonly dryRun: DryRun,
    private readonly printer: Printer,
  ) {}

  @ReadRoute(
    ':id/review',
    BatchReview,
    'Its transfers, with changed bank details and what would hold a file back',
    'read_finances',
  )
  async review(@Param('id') key: string, @SignedIn() by: Caller) {
    const { work, batch } = await this.load(key, by);
    return reviewBatch(work, batch);
  }

  /** Every role that may post also sees whole account numbers. */
  @Get(':id/file')
  @Access('post')
  @IdInPath()
  @ApiOperation({ summary: 'The payment file of an approved or paid batch' })
  @ApiQuery({ name: 'format', enum: BATCH_FILE_FORMATS, required: false, default: 'csv' })
  @ApiQuery({ name: 'service', enum: UOB_SERVICES, required: false, default: 'giro' })
  @ApiProduces('application/octet-stream')
  @ApiOkResponse(BINARY)
  async file(
    @Param('id') key: string,
    @Query() query: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const format = readChoice('format', BATCH_FILE_FORMATS, query.format);
    const service = readChoice('service', UOB_SERVICES, query.service);
    const { work, batch } = await this.load(key, by);
    const review = await reviewApproved(work, batch);
    if (format !== 'uob') {
      return sendSpreadsheet(response, format, transferSheet(batch, review, format === 'csv'));
    }

    const { name, content } = uobFile(batch, review, service === 'fast');
    response.attachment(name).send(content);
  }

  @Get(':id/remittance-advice')
  @Access('read_finances')
  @IdInPath()
  @ApiOperation({ summary: 'A remittance advice for each payee, or for one' })
  @ApiQuery({ name: 'payee_id', type: String, format: 'uuid', required: false })
  @ApiProduces('application/pdf')
  @ApiOkResponse(BINARY)
  async remittanceAdvice(
    @Param('id') key: string,
    @Query() { payee_id }: Record<string, unknown>,
    @SignedIn() by: Caller,
    @Res() response: Response,
  ) {
    const { work, batch } = await this.load(key, by);
    await this.printer.send(response, await remittancePdf(work, batch, payee_id), by);
  }

  private async load(key: string, by: Caller) {
    const id = await this.api.liveId(paymentBatches, key, by.role);
    const work = this.dryRun.begin();
    return { work, batch: await work.load(paymentBatchRecord, { id }) };
  }
}
