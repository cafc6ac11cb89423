import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BATCH_STATUSES } from '#common/payment-batches';

/** A payment batch as a bill shows it. */
export class BatchSummary {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'PB-0001' }) batch_number!: string;
  @ApiProperty({ enum: BATCH_STATUSES }) status!: string;
}

/** The open batch of a row of `bills`, or else the last batch that paid it. */
export const BATCH_OF_BILL = sql<BatchSummary | null>`(
  select json_build_object('id', batch.id, 'batch_number', batch.display_id, 'status', batch.status)
  from payment_batch_bills as batched join payment_batches as batch on batch.id = batched.batch_id
  where batched.bill_id = bills.id and (batched.is_open or exists (
    select from payments where payments.id = batched.payment_id and payments.voided_on is null))
  order by batched.is_open desc, batch.number desc limit 1)`;
