import { ContactList } from '../../people/contacts/ContactList';
import { LANDLORD } from './landlord-kind';

export default function LandlordList() {
  return <ContactList kind={LANDLORD} />;
}
