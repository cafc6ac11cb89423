import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { resourceOf } from '../../../records/registry/registry';
import { IdentityCard, ContactDetail } from '../contacts/ContactDetail';
import { directoryKind, type Directory } from './directories';

const { Field } = viewFields('agents');

export default function DirectoryDetail({ resource, record }: RecordProps<Directory>) {
  const kind = directoryKind(resource);
  // 'Contact Details' is the card with the email and the phone.
  const subject = resource === 'others' ? 'Basic' : resourceOf(resource).singular;
  return (
    <ContactDetail kind={kind} contact={record}>
      <IdentityCard title={`${subject} Details`} kind={kind} contact={record}>
        {resource === 'agents' && <Field record={record} source="company_agency_name" />}
      </IdentityCard>
    </ContactDetail>
  );
}
