import type { Payee } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { LinkFact } from '../../../records/links/RecordLink';
import { hasPermission } from '../../../records/registry/registry';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { Facts } from '../../../ui/cards/Facts';
import { EMPTY } from '../../../ui/format';
import { TwoLines } from '../../../ui/TwoLines';

const { Field } = viewFields('vendors');

export function BankFacts({ payee }: { payee: Payee }) {
  if (!hasPermission('read_finances')) return null;
  return (
    <>
      <Field record={payee} source="banking_bank_name" />
      <Field record={payee} source="banking_account_number" />
      <Field record={payee} source="banking_account_name" />
    </>
  );
}

export function PayeeCard({ title = 'Payee', payee }: { title?: string; payee: Payee | null }) {
  return (
    <DetailCard title={title}>
      {payee ? (
        <Facts>
          <LinkFact label="Name" page={payee.resource} id={payee.id} wide value={payee.name} />
          <BankFacts payee={payee} />
        </Facts>
      ) : (
        <CardNote>No payee was named.</CardNote>
      )}
    </DetailCard>
  );
}

type Named = Pick<Payee, 'type' | 'company_name' | 'company_agency_name'>;

/** The company that a payee represents. An individual's `company_name` is only their employer. */
export function companyOf({ type, company_name, company_agency_name }: Named): string | null {
  return company_agency_name ?? (type === 'Corporate' ? company_name : null);
}

export function PayeeName({ payee }: { payee: Payee | null }) {
  return payee ? <TwoLines below={companyOf(payee)}>{payee.name}</TwoLines> : EMPTY;
}
