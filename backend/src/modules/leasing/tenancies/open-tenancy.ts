import type { UnitOfWork } from '#platform/eventing';
import { givenValues, type LoadedRecord } from '#platform/records';
import type { Link } from '#modules/people';
import { withSuggestedTerm } from '#modules/portfolio';
import type { Room } from '../records/room.js';
import { checkTerms, billFromWarning } from './billing-terms.js';
import { checkRoomIsFree } from './double-booking.js';
import { TenancyFields } from './fields.js';
import { tenancyRecord } from './record.js';
import { checkNoTenantIsErased } from './rules.js';
import type { Tenancy } from './tenancy.js';
import { warnAboutTenancy } from './warnings.js';

/** Lets or holds a room. A double booking is reported on `conflictField`. */
export async function openTenancy(
  work: UnitOfWork,
  room: LoadedRecord<Room>,
  fields: TenancyFields,
  tenants: Link[],
  conflictField = 'start_date',
  continuation?: Pick<Tenancy, 'renews_id' | 'payment_reference' | 'rent_changes'>,
): Promise<string> {
  checkTerms(fields);
  const billFromNote = billFromWarning(fields);
  if (billFromNote) work.warn(billFromNote);

  const place = { room_id: room.id, property_id: room.state.property_id };
  const tenancy = await work.create(tenancyRecord, {
    type: 'TenancyOpened',
    data: {
      ...place,
      ...continuation,
      ...givenValues(TenancyFields, withSuggestedTerm(fields)),
      tenants,
    },
  });
  await checkRoomIsFree(work, tenancy, conflictField);
  await checkNoTenantIsErased(work, tenancy);
  await warnAboutTenancy(work, tenancy);
  return tenancy.id;
}
