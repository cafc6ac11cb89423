import { Alert } from '@mui/material';
import { type ReactNode, Suspense, useState } from 'react';
import type { Contact } from '../api/records';
import { DocumentsCard } from '../documents/DocumentsCard';
import { ActionButton } from '../shared/ActionButton';
import { DetailColumns, DetailPage } from '../shared/detail/DetailPage';
import { PageHeader } from '../shared/PageHeader';
import { useIsOneColumn } from '../shared/widths';
import { BankingCard } from './cards/BankingCard';
import { ContactDetailsCard } from './cards/ContactDetailsCard';
import { joined } from './contact-text';
import { ContactStatusBadge } from './ContactStatus';
import { DeleteContactButton } from './DeleteContactButton';
import { EraseButton } from './erasure/EraseButton';
import type { ContactKind } from './kind';

interface ContactPageProps<Row> {
  kind: ContactKind;
  editDialog: (contact: Row, onClose: () => void) => ReactNode;
  /** The cards of the wide column. */
  children: (contact: Row) => ReactNode;
}

/** What every contact's page has: a header, contact and bank details, documents and history. */
export function ContactPage<Row extends Contact>(props: ContactPageProps<Row>) {
  const { kind, editDialog, children } = props;
  const { resource, messages } = kind;
  const parent = { label: kind.many, page: resource };
  const [editing, setEditing] = useState<Row | null>(null);
  // On a phone the number to call comes first, since the narrow column is screens away.
  const isOneColumn = useIsOneColumn();

  const actions = (contact: Row) => (
    <>
      {!contact.erased && (
        <ActionButton action="edit" onClick={() => setEditing(contact)}>
          Edit {kind.one}
        </ActionButton>
      )}
      <DeleteContactButton kind={kind} contact={contact} />
      {!contact.erased && (
        <EraseButton
          variant="outlined"
          contact={{ resource, id: contact.id, name: contact.name }}
        />
      )}
    </>
  );

  return (
    <>
      <DetailPage<Row>
        parent={parent}
        kind={kind.one}
        failureTitle={messages.notLoaded}
        missingTitle={messages.missing}
        formatDate={kind.formatDay}
      >
        {(contact) => (
          <>
            <PageHeader
              parent={parent}
              title={joined(' ', contact.contact_title, contact.name)}
              subtitle={joined(
                ' · ',
                contact.contact_id,
                contact.erased ? null : contact.type,
                contact.type === 'Corporate' ? contact.company_name : null,
              )}
              badge={<ContactStatusBadge contact={contact} />}
              actions={actions(contact)}
            />
            {contact.erased && (
              <Alert severity="info" sx={{ mb: 2.5 }}>
                Their personal data has been erased. They cannot be edited or linked again.
              </Alert>
            )}
            <DetailColumns
              aside={
                <>
                  {!isOneColumn && <ContactDetailsCard contact={contact} />}
                  <BankingCard contact={contact} />
                </>
              }
            >
              {isOneColumn && <ContactDetailsCard contact={contact} />}
              {children(contact)}
              <DocumentsCard
                entityType="contact"
                entityId={contact.id}
                takesUploads={!contact.erased}
                title="Documents Uploaded"
                emptyText="No documents uploaded"
                formatDate={kind.formatDay}
              />
            </DetailColumns>
          </>
        )}
      </DetailPage>
      <Suspense>{editing && editDialog(editing, () => setEditing(null))}</Suspense>
    </>
  );
}
