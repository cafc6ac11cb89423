import { EXCESS_DEPOSIT_CHOICES } from '../../../../../common/options.js';
import {
  ChangesTo,
  Choice,
  Flag,
  NestedList,
  Reference,
  Requires,
  Restore,
  SoftDelete,
  Version,
  type OneOf,
  type Targeted,
} from '../../../platform/index.js';
import { LinkEntry, type LinkKind } from '../../people/index.js';
import { TenancyFields, TenancyTerms } from './fields.js';

export const NO_TENANT = 'At least one tenant is required';
const NO_ROOM = 'Must select a room';

/** An existing tenant by `tenant_id`, or the details of a new one. */
export class TenantEntry extends LinkEntry('tenant_id') {
  @Reference('Tenant') tenant_id?: string | null;
  @Flag('Main tenant') main_tenant?: boolean | null;
}

export const TENANT_LINKS: LinkKind<TenantEntry> = {
  contactType: 'Tenant',
  whenEmpty: NO_TENANT,
  read: (entry) => ({ id: entry.tenant_id, main: entry.main_tenant }),
};

@Requires('write')
export class LetRoom extends TenancyTerms {
  @Reference('Room', { required: NO_ROOM, invalid: NO_ROOM }) room_id!: string;
  @NestedList('Tenants', TenantEntry, { required: NO_TENANT }) tenants!: TenantEntry[];
}

export type ExcessDeposit = OneOf<typeof EXCESS_DEPOSIT_CHOICES>;

@Requires('write')
export class CorrectTenancy extends ChangesTo(TenancyFields) implements Targeted {
  id!: string;
  @Version() version?: number | null;

  @NestedList('Tenants', TenantEntry, { description: 'Replaces the list' })
  tenants?: TenantEntry[] | null;

  @Choice('Excess deposit', EXCESS_DEPOSIT_CHOICES, {
    description: 'When a deposit that is already held is lowered. A correction, unless given',
  })
  excess_deposit?: ExcessDeposit | null;
}

export class SoftDeleteTenancy extends SoftDelete {}
export class RestoreTenancy extends Restore {}
