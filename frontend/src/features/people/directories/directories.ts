import { formatDay } from '../../../../../common/calendar';
import { LANDLORD_TYPES } from '../../../../../common/options';
import type { ContactKind } from '../contacts/kind';

export type Directory = 'agents' | 'vendors' | 'others';

const EMPTY_HINTS: Record<Directory, string> = {
  agents: 'Property agents are listed here, each with the properties they brought you.',
  vendors: 'Cleaners, contractors and suppliers are listed here, with how to reach and pay them.',
  others: 'Anyone else you deal with belongs here, such as a building manager or a lawyer.',
};

export const directoryKind = (resource: Directory): ContactKind => ({
  resource,
  types: LANDLORD_TYPES,
  urlIdField: 'id',
  formatDay,
  emptyHint: EMPTY_HINTS[resource],
  deletion: (name) => `This soft-deletes ${name}.`,
});
