import type { ListProps } from '../../../records/registry/definitions';
import { ContactList } from '../contacts/ContactList';
import { type Directory, directoryKind } from './directories';

export default function DirectoryList({ resource }: ListProps<Directory>) {
  return <ContactList kind={directoryKind(resource)} />;
}
