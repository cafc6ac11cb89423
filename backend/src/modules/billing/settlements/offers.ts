import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { formatCents, formatDollars, toCents } from '#common/money';
import { ExtensionPoint } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import type { Db } from '#platform/storage';
import type { Settlement } from '../records/settlement.js';
import { Dollars } from '../shared/views.js';

/** Something that a higher module suggests deducting, such as damage found at a move-out. */
export class OfferedDeduction {
  @ApiProperty({ format: 'uuid', description: "An inspection's item. Give it with the deduction" })
  source_id!: string;

  @ApiProperty() description!: string;
  @Dollars('What is left to charge') amount!: number;
  @Dollars('What the account has been invoiced as its share of the repair') invoiced!: number;
  @ApiProperty({ example: 'INS-0002' }) found_in!: string;
}

/** Each part lists what it has for a tenancy's whole account, whether or not that has been deducted. */
export const deductionSources = new ExtensionPoint<
  (db: Db, tenancyId: string) => Promise<OfferedDeduction[]>
>();

/** A query for the posted settlement that deducts for a source, if there is one, with `deducted`. */
export const settlementsDeducting = (sourceId: RawBuilder<unknown>) => sql`(
  select deducting.*, (line ->> 'amount')::numeric as deducted
  from settlements as deducting, jsonb_array_elements(deducting.deductions) as line
  where deducting.deductions @> jsonb_build_array(jsonb_build_object('source_id', ${sourceId}))
    and line ->> 'source_id' = ${sourceId}::text
    and deducting.voided_on is null and deducting.system_deleted_at is null)`;

async function findOffers(db: Db, tenancyId: string) {
  const offers: OfferedDeduction[] = [];
  for (const source of deductionSources.parts) offers.push(...(await source(db, tenancyId)));

  const { rows } = await sql<{ id: string; display_id: string }>`
    select source.id, settlement.display_id
    from unnest(${offers.map((offer) => offer.source_id)}::uuid[]) as source (id),
      lateral ${settlementsDeducting(sql`source.id`)} as settlement`.execute(db);
  return { offers, deductedBy: new Map(rows.map(({ id, display_id }) => [id, display_id])) };
}

export async function offeredDeductions(db: Db, tenancyId: string): Promise<OfferedDeduction[]> {
  const { offers, deductedBy } = await findOffers(db, tenancyId);
  return offers.filter(({ source_id, amount }) => amount > 0 && !deductedBy.has(source_id));
}

/** Refuses a deduction whose source is not on offer to this account, or would be charged twice. */
export async function checkSources(
  work: UnitOfWork,
  tenancyId: string,
  lines: Settlement['deductions'],
) {
  if (!lines.some(({ source_id }) => source_id)) return;
  const { offers, deductedBy } = await findOffers(work.db, tenancyId);

  for (const [index, { source_id, description, amount }] of lines.entries()) {
    if (!source_id) continue;

    const errorOn = (message: string) => ({ [`deductions.${index}.description`]: message });
    if (lines.findIndex((line) => line.source_id === source_id) < index) {
      throw new InvalidInput(errorOn('This damage is in the list already'));
    }
    const settlement = deductedBy.get(source_id);
    const offer = offers.find((one) => one.source_id === source_id);
    const conflict = (message: string) => new Conflict(message, errorOn(message));

    if (settlement) throw conflict(`${settlement} has deducted for “${description}” already`);
    if (!offer) {
      throw conflict(
        `“${description}” is not offered by a completed move-out inspection of this account`,
      );
    }
    if (offer.invoiced > 0 && amount > toCents(offer.amount)) {
      throw conflict(
        `The tenant has been invoiced ${formatDollars(offer.invoiced)} for this repair, which leaves ${formatDollars(offer.amount)} to deduct`,
      );
    }
    if (amount !== toCents(offer.amount)) {
      work.warn(
        `${formatCents(amount)} is deducted for “${description}”, for which ${offer.found_in} has ${formatDollars(offer.amount)}`,
      );
    }
  }
}
