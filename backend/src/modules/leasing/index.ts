import type { Feature } from '../../platform/index.js';
import { roomsFeature } from './rooms/index.js';
import { tenanciesFeature } from './tenancies/index.js';
import { tenantsFeature } from './tenants/index.js';
import { vacanciesFeature } from './vacancies/index.js';

export { BulkCreateRooms, CorrectRoom, CreateRoom } from './rooms/commands.js';
export { addRoom } from './rooms/handlers.js';
export { roomRecord } from './rooms/projection.js';
export { holdersOfNumbers } from './rooms/rules.js';
export { CorrectTenancy, LetRoom, type ExcessDeposit } from './tenancies/commands.js';
export { updateDeposit } from './tenancies/deposit.js';
export { TenancyFields } from './tenancies/fields.js';
export { letRoom } from './tenancies/handlers.js';
export { ChangeRoom, EndTenancy, GiveNotice, RenewTenancy } from './tenancies/life/commands.js';
export { loadLatest } from './tenancies/life/succession.js';
export { tenancyRecord } from './tenancies/projection.js';
export { checkNotCancelled } from './tenancies/rules.js';
export type { RoomView } from './rooms/resource.js';
export { tenancies, tenancyMatches, TenancyView, tenantMatches } from './tenancies/resource.js';
export { isStayOpenOn } from './tenancies/status.js';
export { stayOf } from './tenancies/stays.js';
export { mainTenantName, tenancySummary, TenancySummary } from './tenancies/summary.js';
export {
  isStay,
  mainTenantOf,
  referenceOf,
  type DepositFields,
  type Tenancy,
  type TenancyEvent,
} from './tenancies/tenancy.js';
export { CorrectTenant, CreateTenant } from './tenants/commands.js';

/** What the operator lets, and to whom. */
export const leasing: Feature[] = [
  roomsFeature,
  tenanciesFeature,
  tenantsFeature,
  vacanciesFeature,
];
