import { Box } from '@mui/material';
import { dayInSingapore } from '../../../../../common/calendar';
import { termName } from '../../../../../common/terms';
import { putJson } from '../../../api/data-provider';
import type { Contact } from '../../../api/generated/types';
import { messageOf } from '../../../api/request';
import type { BulkAction } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { mayAccess, resourceOf } from '../../../records/registry/registry';
import { toChoices } from '../../../ui/choices';
import { formatPhone } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { SecondaryText } from '../../../ui/TwoLines';
import { ContactStatusBadge } from './ContactStatus';
import { type ContactKind, failureToast, pathToContact } from './kind';

const { column, filter } = viewFields('vendors');

const phoneOf = (contact: Contact) =>
  formatPhone(contact.personal_phone_code, contact.personal_phone);
const companyOf = (contact: Contact) => contact.company_agency_name ?? contact.company_name;

function Name({ contact }: { contact: Contact }) {
  return (
    <Box sx={{ minWidth: 120, overflowWrap: 'anywhere' }}>
      <bdi>{contact.name}</bdi>
      {companyOf(contact) && <SecondaryText>{companyOf(contact)}</SecondaryText>}
    </Box>
  );
}

function contactTable(kind: ContactKind): TableLayout<Contact> {
  const createdOn = (contact: Contact) =>
    kind.formatDay(dayInSingapore(new Date(contact.system_created_at)));

  return {
    linkTo: (contact) => pathToContact(kind, contact),
    columns: [
      column('contact_id', { label: 'ID', nowrap: true }),
      column('name', { primary: true, render: (contact) => <Name contact={contact} /> }),
      column('type'),
      column('personal_phone', { nowrap: true, render: phoneOf }),
      column('personal_email'),
      column('system_created_at', { label: 'Creation Date', render: createdOn }),
      column('system_status', { render: (contact) => <ContactStatusBadge contact={contact} /> }),
    ],
    summary: (contact) => ({
      title: contact.name,
      details: [contact.contact_id, companyOf(contact) ?? contact.type, phoneOf(contact)],
      aside: <ContactStatusBadge contact={contact} />,
    }),
  };
}

function markAs(kind: ContactKind, system_status: Contact['system_status']): BulkAction<Contact> {
  return {
    label: `Mark ${termName(system_status)}`,
    done: `marked ${system_status}`,
    title: (contacts) => `Mark ${contacts} ${system_status}?`,
    whyNot(contact) {
      if (contact.erased || !mayAccess(kind.resource, 'edit')) return 'It cannot be changed';
      return contact.system_status === system_status ? `Already ${system_status}` : undefined;
    },
    // Only the status is sent, so a colleague's edit cannot be overwritten.
    send: ({ id }, _, key) => putJson(`${kind.resource}/${id}`, { system_status }, key),
  };
}

export function ContactList({ kind }: { kind: ContactKind }) {
  return (
    <ListPage
      resource={kind.resource}
      table={contactTable(kind)}
      sort={{ field: 'contact_id', order: 'ASC' }}
      filters={[filter('type', { choices: toChoices(kind.types) }), filter('system_status')]}
      bulkActions={[markAs(kind, 'inactive'), markAs(kind, 'active')]}
      rowName={({ contact_id, name }) => `${contact_id} · ${name}`}
      emptyHint={kind.emptyHint}
      noMatchTitle={`No ${resourceOf(kind.resource).label.toLowerCase()} found.`}
      failureToast={(error) => failureToast(kind, 'load')(messageOf(error))}
    />
  );
}
