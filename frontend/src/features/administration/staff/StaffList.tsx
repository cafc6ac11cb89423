import { capitalise } from '../../../../../common/terms';
import type { Staff } from '../../../api/generated/types';
import { readSession } from '../../../api/session/stored-session';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { Badge, type Tone } from '../../../ui/Badge';
import { formatInstant } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { StaffMenu } from './StaffMenu';

const { column, filter } = viewFields('staff');

const TONES: Record<Staff['status'], Tone> = {
  active: 'green',
  pending: 'yellow',
  deactivated: 'grey',
};

const nameOf = ({ id, name }: Staff) => (id === readSession()?.user.id ? `${name} (you)` : name);

export function linkState({ status, link_expires_at }: Staff): string | null {
  if (status !== 'pending') return null;

  const works = link_expires_at !== null && new Date(link_expires_at) > new Date();
  return works ? `Works until ${formatInstant(link_expires_at)}` : 'Expired';
}

export const statusBadge = ({ status }: Staff) => (
  <Badge tone={TONES[status]}>{capitalise(status)}</Badge>
);

export const twoFactorState = ({ has_two_factor }: Staff) => (has_two_factor ? 'On' : 'Off');

const menu = (member: Staff) => <StaffMenu member={member} />;

const STAFF_TABLE: TableLayout<Staff> = {
  columns: [
    column('staff_id', { label: 'ID', nowrap: true }),
    column('name', { primary: true, render: nameOf }),
    column('email'),
    column('role'),
    column('status', { render: statusBadge }),
    column('has_two_factor', { label: 'Two-Factor', render: twoFactorState }),
    { label: 'One-Time Link', render: linkState },
    { label: 'Actions', align: 'right', render: menu },
  ],
  summary: (member) => ({
    title: nameOf(member),
    details: [
      capitalise(member.role),
      member.email,
      member.has_two_factor ? 'Two-factor on' : null,
    ],
    aside: (
      <>
        {statusBadge(member)}
        {menu(member)}
      </>
    ),
  }),
};

export default function StaffList() {
  return (
    <ListPage
      resource="staff"
      table={STAFF_TABLE}
      sort={{ field: 'name', order: 'ASC' }}
      filters={[filter('role'), filter('status')]}
      emptyHint="Add a colleague, and send them the link with which they choose a password."
    />
  );
}
