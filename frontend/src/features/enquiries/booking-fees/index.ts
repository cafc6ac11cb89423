import Payments from '@mui/icons-material/PaymentsOutlined';
import { defineResource, IN_THE_BOOKS } from '../../../records/registry/registry';

defineResource({
  name: 'booking-fees',
  label: 'Booking Fees',
  singular: 'Booking Fee',
  icon: Payments,
  navigation: { tabOf: 'enquiries', position: 20 },
  access: IN_THE_BOOKS,
  numberField: 'booking_fee_number',
  list: () => import('./BookingFeeList'),
  detail: () => import('./BookingFeeDetail'),
});
