import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import type { Contact } from '../../../api/generated/types';
import { DeleteButton } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { useMarkInactive } from '../../../records/detail/mark-inactive';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { hasPermission } from '../../../records/registry/registry';
import { useIsOneColumn } from '../../../ui/breakpoints';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { joinNonEmpty } from '../../../ui/format';
import { quietUntilPointedAt } from '../../../ui/styles';
import { emailLink, phoneLink } from './cards/contact-links';
import { FactGroup } from './cards/FactGroup';
import { formatAddress, formatBirthDate } from './contact-text';
import { ContactStatusBadge, ContactStatusButton } from './ContactStatus';
import { EraseButton } from './erasure/EraseButton';
import { failureToast, type ContactKind } from './kind';

const { Field } = viewFields('vendors');

const COMPANY_FIELDS = [
  'company_name',
  'company_registration',
  'company_industry',
  'company_position',
] as const;

interface CompanyCardProps {
  contact: Contact;
  /** The facts of a screened tenant's employment. */
  employment?: ReactNode;
}

/** The card is hidden if the contact has no company or employment details. */
export function CompanyCard({ contact, employment }: CompanyCardProps) {
  const hasCompany = COMPANY_FIELDS.some((source) => contact[source] != null);
  if (!hasCompany && !employment) return null;

  return (
    <FactsCard title="Company & Employment">
      {COMPANY_FIELDS.map((source) => (
        <Field key={source} record={contact} source={source} />
      ))}
      {employment}
    </FactsCard>
  );
}

interface IdentityCardProps {
  title: string;
  kind: ContactKind;
  contact: Contact;
  /** Facts that only this type of contact has. */
  children?: ReactNode;
}

export function IdentityCard({ title, kind, contact, children }: IdentityCardProps) {
  const address = formatAddress({
    street: contact.personal_street_address,
    floor: contact.personal_floor_number,
    unit: contact.personal_unit_number,
    postalCode: contact.personal_postal_code,
  });

  return (
    <FactsCard title={title} action={<ContactStatusButton kind={kind} contact={contact} />}>
      <Field record={contact} source="contact_id" />
      <Field record={contact} source="contact_title" />
      <Field record={contact} source="contact_first_name" />
      <Field record={contact} source="contact_last_name" />
      <Field record={contact} source="contact_id_type" />
      <Field record={contact} source="contact_id_number" />
      <Fact label="Date of Birth" value={formatBirthDate(contact, kind.formatDay)} />
      {children}
      <Fact label="Address" value={address} wide={address !== ''} />
    </FactsCard>
  );
}

function ContactDetailsCard({ contact }: { contact: Contact }) {
  return (
    <DetailCard title="Contact Details">
      <FactGroup title="Primary Contact">
        <Fact label="Email" value={emailLink(contact.personal_email)} wide />
        <Fact
          label="Phone"
          value={phoneLink(contact.personal_phone_code, contact.personal_phone)}
          wide
        />
      </FactGroup>
      {contact.alternate_contacts?.map((alternate, index) => (
        <FactGroup key={index} title={`Alternate Contact ${index + 1}`}>
          <Fact label="Name" value={alternate.alternate_name} />
          <Fact label="Relationship" value={alternate.alternate_relationship} />
          <Fact label="Email" value={emailLink(alternate.alternate_email)} wide />
          <Fact
            label="Phone"
            value={phoneLink(alternate.alternate_phone_code, alternate.alternate_phone)}
            wide
          />
        </FactGroup>
      ))}
    </DetailCard>
  );
}

function BankingCard({ contact }: { contact: Contact }) {
  const address = formatAddress({
    street: contact.billing_street_address,
    floor: contact.billing_floor_number,
    unit: contact.billing_unit_number,
    postalCode: contact.billing_postal_code,
  });

  return (
    <FactsCard title={hasPermission('read_finances') ? 'Banking & Billing' : 'Billing'}>
      {hasPermission('read_finances') && (
        <>
          <Field record={contact} source="banking_bank_name" />
          <Field record={contact} source="banking_account_number" />
          <Field record={contact} source="banking_account_name" />
          {contact.banking_bic && <Field record={contact} source="banking_bic" />}
        </>
      )}
      <Fact
        label="Billing Address"
        value={joinNonEmpty(', ', address, contact.billing_city, contact.billing_country)}
        wide
      />
    </FactsCard>
  );
}

function ContactActions({ kind, contact }: { kind: ContactKind; contact: Contact }) {
  const { resource } = kind;
  const { id, name, erased } = contact;
  const markInactive = useMarkInactive(`${resource}/${id}`, 'system_status', name);
  return (
    <>
      {!erased && <EditButton resource={resource} record={contact} />}
      <DeleteButton
        resource={resource}
        record={contact}
        explanation={kind.deletion(name)}
        successMessage={kind.deletedMessage}
        failureMessage={failureToast(kind, 'delete')}
        alternative={contact.system_status === 'active' && !erased ? markInactive : undefined}
      />
      {!erased && <EraseButton sx={quietUntilPointedAt} contact={{ resource, id, name }} />}
    </>
  );
}

interface ContactDetailProps {
  kind: ContactKind;
  contact: Contact;
  /** The leading cards of the wide column. */
  children: ReactNode;
  trailing?: ReactNode;
}

/** What every contact's page has: the header, and the contact and bank details. */
export function ContactDetail({ kind, contact, children, trailing }: ContactDetailProps) {
  // On a phone the number to call comes first, since the narrow column is far below.
  const isOneColumn = useIsOneColumn();
  return (
    <DetailPage
      title={joinNonEmpty(' ', contact.contact_title, contact.name)}
      subtitle={joinNonEmpty(
        ' · ',
        contact.contact_id,
        contact.erased ? null : contact.type,
        contact.type === 'Corporate' ? contact.company_name : null,
      )}
      badge={<ContactStatusBadge contact={contact} />}
      actions={<ContactActions kind={kind} contact={contact} />}
      notice={
        contact.erased && (
          <Alert severity="info" sx={{ mb: 2.5 }}>
            Their personal data has been erased. They cannot be edited or linked again.
          </Alert>
        )
      }
      trailing={trailing ?? <CompanyCard contact={contact} />}
      aside={
        <>
          {!isOneColumn && <ContactDetailsCard contact={contact} />}
          <BankingCard contact={contact} />
        </>
      }
    >
      {isOneColumn && <ContactDetailsCard contact={contact} />}
      {children}
    </DetailPage>
  );
}
