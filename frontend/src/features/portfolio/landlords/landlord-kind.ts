import { formatDay } from '../../../../../common/calendar';
import { LANDLORD_TYPES } from '../../../../../common/options';
import type { ContactKind } from '../../people/contacts/kind';

export const LANDLORD: ContactKind = {
  resource: 'landlords',
  types: LANDLORD_TYPES,
  urlIdField: 'id',
  formatDay,
  emptyHint:
    'The owners you lease from are listed here, each with their properties and bank details.',
  deletion: (name) => `This soft-deletes ${name} and removes their property associations.`,
};
