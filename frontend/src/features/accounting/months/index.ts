import Lock from '@mui/icons-material/LockOutlined';
import { definePage } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';

const page = () => import('./CloseMonthPage');
const late = [{ slot: 'aside', position: 5, load: () => import('./LateEntriesCard') } as const];

definePage({
  name: 'months',
  label: 'Close Month',
  icon: Lock,
  navigation: { group: 'Financial Ops', position: 70 },
  access: { view: 'read_finances', change: 'administer' },
  routes: { '': page, ':month': page },
  // A link from the Audit Log holds a closing's id, which is no month.
  pathToRecord: () => pathTo('months'),
  cards: {
    invoices: late,
    receipts: late,
    adjustments: late,
    settlements: late,
    bills: late,
    payments: late,
    'hand-backs': late,
    'landlord-receipts': late,
    'booking-fees': late,
  },
});

// The terms that closed months show have no page of their own, but the Audit Log links to them.
definePage({
  name: 'kept-terms',
  label: 'Kept Terms',
  icon: Lock,
  pathToRecord: ({ parent_id }) => pathTo('tenancies', parent_id ?? undefined),
});
