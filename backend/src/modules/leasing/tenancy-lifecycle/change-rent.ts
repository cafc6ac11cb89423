import { action } from '#platform/define';
import { displayIdOf } from '#platform/records';
import { NewRent, RentChangeDay, withNewRent, withoutChangeOn } from '#modules/portfolio';
import { tenancyRecord } from '../tenancies/record.js';
import { successorOf } from '../tenancies/renewal-chain.js';
import { checkNotCancelled } from '../tenancies/rules.js';
import { checkHasTerms } from './successor.js';

export class ChangeTenancyRent extends NewRent {}

export const changeRent = action(ChangeTenancyRent, async (work, command) => {
  const tenancy = await work.load(tenancyRecord, command);
  checkNotCancelled(tenancy);
  checkHasTerms(tenancy);

  const data = { rent_changes: withNewRent(work, tenancy.state, command) };
  const successor = await successorOf(work, tenancy.id);
  if (successor && !command.until) {
    work.warn(`Tenancy ${displayIdOf(successor)} continues this one, and keeps its own rent`);
  }
  return work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyRentChanged', data }]).id;
});

class WithdrawTenancyRentChange extends RentChangeDay {}

export const withdrawRentChange = action(WithdrawTenancyRentChange, async (work, command) => {
  const tenancy = await work.load(tenancyRecord, command);
  checkNotCancelled(tenancy);

  const data = { rent_changes: withoutChangeOn(tenancy.state, command.from) };
  return work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyRentChangeWithdrawn', data }]).id;
});
