import type { Cents } from '#common/money';
import { RENEWAL_STATES } from '#common/options';
import { action, RecordCommand } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Choice, Money, type OneOf } from '#platform/records';
import { tenancyRecord } from '../tenancies/record.js';
import { checkTenantsRemain } from './commands.js';
import { loadLatestTenancy } from './successor.js';

/** Records where the talks on a renewal stand. It books nothing and bills nothing. */
class SetRenewalState extends RecordCommand {
  @Choice('Renewal state', RENEWAL_STATES, { required: true })
  renewal_state!: OneOf<typeof RENEWAL_STATES>;

  @Money('Offered rent', { positive: true, description: 'In SGD. As before, unless given' })
  offered_rent?: Cents | null;
}

export const setRenewalState = action(SetRenewalState, async (work, command) => {
  const tenancy = await loadLatestTenancy(work, command);
  const { id, state } = tenancy;
  checkTenantsRemain(tenancy);
  if (state.rolling) throw new Conflict('A rolling tenancy does not expire');
  if (state.termination_requested_date) {
    throw new Conflict('Notice has been given, so the tenants are leaving. Undo the notice first');
  }

  const { renewal_state } = command;
  const offered_rent =
    renewal_state === 'not_asked' ? null : (command.offered_rent ?? state.offered_rent ?? null);
  if (renewal_state === 'offered' && !offered_rent) {
    throw new InvalidInput({ offered_rent: 'Offered rent is required' });
  }

  const isSame =
    renewal_state === (state.renewal_state ?? 'not_asked') &&
    offered_rent === (state.offered_rent ?? null);
  if (isSame) return id;

  const data = { renewal_state, offered_rent };
  return work.record(tenancyRecord, id, [{ type: 'TenancyRenewalStateSet', data }]).id;
});
