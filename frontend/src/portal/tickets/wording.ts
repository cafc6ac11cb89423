import type { PortalTicket } from '../../api/generated/types';
import type { Status } from '../shared/Page';

export const CATEGORIES: Record<PortalTicket['category'], string> = {
  aircon: 'Aircon',
  plumbing: 'Plumbing',
  electrical: 'Lights and power',
  appliance: 'Appliance',
  furniture: 'Furniture',
  internet: 'Internet',
  pests: 'Pests',
  cleaning: 'Cleaning',
  noise: 'Noise',
  access: 'Keys and access',
  billing: 'Billing',
  other: 'Something else',
};

export const STATUSES: Record<PortalTicket['status'], Status & { meaning: string }> = {
  open: { label: 'Received', tone: 'brand', meaning: 'We have your report, and will reply here.' },
  in_progress: { label: 'In progress', tone: 'orange', meaning: 'We are working on it.' },
  waiting: {
    label: 'On hold',
    tone: 'grey',
    meaning: 'We are waiting for something before we can go on.',
  },
  resolved: {
    label: 'Resolved',
    tone: 'green',
    meaning: 'If it is still not right, tell us below.',
  },
};

export const CANNOT_REPORT =
  'Your tenancy has ended, so please contact the office about anything new.';

export const BACK_TO_LIST = { to: '/tickets', label: 'Problems' };
