import Key from '@mui/icons-material/KeyOutlined';
import { defineResource } from '../../../records/registry/registry';
import { contactPicker, contactResource } from '../../people/contacts/kind';

defineResource({
  name: 'landlords',
  label: 'Landlords',
  ...contactResource('Landlord'),
  icon: Key,
  navigation: { group: 'Contacts', position: 10 },
  picker: contactPicker((landlord) => landlord.personal_email),
  list: () => import('./LandlordList'),
  detail: () => import('./LandlordDetail'),
  create: () => import('./LandlordCreate'),
  edit: () => import('./LandlordEdit'),
});
