import { capitalise } from '../../../common/terms';
import type { StaffMember } from '../api/records';
import { pathTo } from '../paths';
import { readSession } from '../session/stored-session';
import { Badge, type Tone } from '../shared/Badge';
import { formatInstant } from '../shared/format';
import type { TableLayout } from '../shared/list/table';
import { type OnAction, StaffMenu } from './StaffMenu';

const TONES: Record<StaffMember['status'], Tone> = {
  active: 'green',
  pending: 'yellow',
  deactivated: 'grey',
};

const nameOf = ({ id, name }: StaffMember) =>
  id === readSession()?.user.id ? `${name} (you)` : name;

export function linkState({ status, link_expires_at }: StaffMember): string | null {
  if (status !== 'pending') return null;

  const works = link_expires_at !== null && new Date(link_expires_at) > new Date();
  return works ? `Works until ${formatInstant(link_expires_at)}` : 'Expired';
}

export const statusBadge = ({ status }: StaffMember) => (
  <Badge tone={TONES[status]}>{capitalise(status)}</Badge>
);

export function staffTable(onAction: OnAction): TableLayout<StaffMember> {
  const menu = (member: StaffMember) => <StaffMenu member={member} onAction={onAction} />;

  return {
    linkTo: (member) => pathTo('staff', member.id),
    columns: [
      { label: 'ID', sortBy: 'staff_id', nowrap: true, render: (member) => member.staff_id },
      { label: 'Name', sortBy: 'name', primary: true, render: nameOf },
      { label: 'Email', sortBy: 'email', render: (member) => member.email },
      { label: 'Role', sortBy: 'role', render: (member) => capitalise(member.role) },
      { label: 'Status', sortBy: 'status', render: statusBadge },
      { label: 'One-Time Link', render: linkState },
      { label: 'Actions', align: 'right', render: menu },
    ],
    summary: (member) => ({
      title: nameOf(member),
      details: [capitalise(member.role), member.email],
      aside: (
        <>
          {statusBadge(member)}
          {menu(member)}
        </>
      ),
    }),
  };
}
