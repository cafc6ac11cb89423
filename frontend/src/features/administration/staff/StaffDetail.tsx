import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { LinkButton } from '../../../ui/links';
import { pathToFiltered } from '../../../ui/paths';
import { linkState, statusBadge, twoFactorState } from './StaffList';
import { StaffMenu } from './StaffMenu';

const { Field } = viewFields('staff');

export default function StaffDetail({ record: member }: RecordProps<'staff'>) {
  return (
    <DetailPage
      title={member.name}
      subtitle={member.staff_id}
      badge={statusBadge(member)}
      actions={<StaffMenu member={member} />}
    >
      <FactsCard
        title="Account"
        action={
          <LinkButton to={pathToFiltered('events', { actor_id: member.id })} size="small">
            View Their Work
          </LinkButton>
        }
      >
        <Field record={member} source="email" double />
        <Field record={member} source="role" />
        <Field record={member} source="system_created_at" label="Added On" />
        <Fact label="Two-Factor Sign-In" value={twoFactorState(member)} />
        <Fact label="One-Time Link" value={linkState(member)} double />
      </FactsCard>
    </DetailPage>
  );
}
