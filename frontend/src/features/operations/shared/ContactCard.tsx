import Call from '@mui/icons-material/CallOutlined';
import WhatsApp from '@mui/icons-material/WhatsApp';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { ContactSummary } from '../../../api/generated/types';
import { mayAccess } from '../../../records/registry/registry';
import { ActionRow, DetailCard } from '../../../ui/cards/DetailCard';
import { Fact } from '../../../ui/cards/Facts';
import { formatPhone, toE164 } from '../../../ui/format';
import { pathTo } from '../../../ui/paths';
import { whatsAppLink } from '../../../ui/whatsapp';
import { PersonSummary } from '../../people/contacts/PersonSummary';

interface ContactCardProps {
  title: string;
  resource: 'tenants' | 'vendors';
  contact: ContactSummary;
  /** More facts. */
  children?: ReactNode;
}

const quiet = { variant: 'outlined', color: 'inherit' } as const;

export function CallButtons({ code, phone }: { code: string | null; phone: string | null }) {
  const e164 = toE164(code, phone);
  if (!e164) return null;

  return (
    <ActionRow>
      <Button {...quiet} startIcon={<Call />} href={`tel:${e164}`}>
        Call
      </Button>
      <Button
        {...quiet}
        startIcon={<WhatsApp />}
        href={whatsAppLink(e164.slice(1), '')}
        target="_blank"
        rel="noreferrer"
      >
        WhatsApp
      </Button>
    </ActionRow>
  );
}

/** Somebody to call or message about the work. */
export function ContactCard({ title, resource, contact, children }: ContactCardProps) {
  const { id, name, personal_phone_code: code, personal_phone: phone } = contact;

  return (
    <DetailCard title={title}>
      <PersonSummary
        name={name}
        to={mayAccess(resource, 'show') ? pathTo(resource, id) : undefined}
      >
        <Fact label="Phone" value={formatPhone(code, phone)} />
        {children}
      </PersonSummary>
      <CallButtons code={code} phone={phone} />
    </DetailCard>
  );
}
