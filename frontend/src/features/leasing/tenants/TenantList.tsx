import { ContactList } from '../../people/contacts/ContactList';
import { TENANT } from './tenant-kind';

export default function TenantList() {
  return <ContactList kind={TENANT} />;
}
