import { action } from '#platform/define';
import { NewRent, RentChangeDay, withNewRent, withoutChangeOn } from '../rent-changes.js';
import { propertyLeaseRecord } from './property-lease.js';

class ChangeLeaseRent extends NewRent {}
class WithdrawLeaseRentChange extends RentChangeDay {}

export const leaseRentActions = {
  changeRent: action(
    ChangeLeaseRent,
    async (work, command) => {
      const { id, state } = await work.load(propertyLeaseRecord, command);
      const data = { rent_changes: withNewRent(work, state, command) };
      return work.record(propertyLeaseRecord, id, [{ type: 'PropertyLeaseRentChanged', data }]).id;
    },
    { preview: true },
  ),

  withdrawRentChange: action(
    WithdrawLeaseRentChange,
    async (work, command) => {
      const { id, state } = await work.load(propertyLeaseRecord, command);
      const data = { rent_changes: withoutChangeOn(state, command.from) };
      const type = 'PropertyLeaseRentChangeWithdrawn';
      return work.record(propertyLeaseRecord, id, [{ type, data }]).id;
    },
    { preview: true },
  ),
};
