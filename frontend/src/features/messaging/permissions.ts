import type { SendableKind } from '../../../../common/messages';
import { hasPermission } from '../../records/registry/registry';

const NEEDS_POST: SendableKind[] = ['invoice', 'receipt', 'remittance_advice'];

export const maySend = (kind: SendableKind) =>
  hasPermission(NEEDS_POST.includes(kind) ? 'post' : 'write');
