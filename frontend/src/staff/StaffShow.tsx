import { Button } from '@mui/material';
import { Link } from 'react-router';
import { capitalise } from '../../../common/terms';
import type { StaffMember } from '../api/records';
import { pathTo } from '../paths';
import { DetailCard } from '../shared/detail/DetailCard';
import { DetailPage } from '../shared/detail/DetailPage';
import { Fact, Facts } from '../shared/detail/Facts';
import { RecordTabs } from '../shared/detail/RecordTabs';
import { formatInstant } from '../shared/format';
import { PageHeader } from '../shared/PageHeader';
import { linkState, statusBadge } from './staff-table';
import { StaffDialogs } from './StaffDialogs';
import { StaffMenu } from './StaffMenu';

const PARENT = { label: 'Staff', page: 'staff' };

function AccountCard({ member }: { member: StaffMember }) {
  const search = new URLSearchParams({
    filter: JSON.stringify({ actor_id: member.id }),
  }).toString();

  return (
    <DetailCard
      title="Account"
      action={
        <Button component={Link} to={{ pathname: pathTo('events'), search }} size="small">
          View Their Work
        </Button>
      }
    >
      <Facts>
        <Fact label="Email" value={member.email} double />
        <Fact label="Role" value={capitalise(member.role)} />
        <Fact label="Added On" value={formatInstant(member.system_created_at)} />
        <Fact label="One-Time Link" value={linkState(member)} double />
      </Facts>
    </DetailCard>
  );
}

export default function StaffShow() {
  return (
    <StaffDialogs>
      {(onAction) => (
        <DetailPage<StaffMember> parent={PARENT} kind="Staff member">
          {(member) => (
            <>
              <PageHeader
                parent={PARENT}
                title={member.name}
                subtitle={member.staff_id}
                badge={statusBadge(member)}
                actions={<StaffMenu member={member} onAction={onAction} />}
              />
              <RecordTabs>
                <AccountCard member={member} />
              </RecordTabs>
            </>
          )}
        </DetailPage>
      )}
    </StaffDialogs>
  );
}
