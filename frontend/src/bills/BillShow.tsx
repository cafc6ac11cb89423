import type { Bill } from '../api/records';
import { AppliedCard } from '../money/AppliedCard';
import { CreditNotesCard } from '../money/CreditNotesCard';
import { MoneyBadge } from '../money/MoneyBadge';
import { VoidNotice } from '../money/VoidNotice';
import { DetailColumns, DetailPage } from '../shared/detail/DetailPage';
import { PageHeader } from '../shared/PageHeader';
import { useIsOneColumn } from '../shared/widths';
import { describeBill, shownStatus } from './bill-text';
import { BillActions } from './BillActions';
import { BillCard, BillTotalsCard } from './BillCards';
import { PayeeCard } from './PayeeCard';
import { RechargeCard } from './recharge/RechargeCard';
import { SetOffsCard } from './SetOffsCard';

const PARENT = { label: 'Bills', page: 'bills' };

export default function BillShow() {
  // On a phone the amount comes first, since the narrow column is screens away.
  const isOneColumn = useIsOneColumn();

  return (
    <DetailPage<Bill> parent={PARENT} kind="Bill">
      {(bill) => (
        <>
          <PageHeader
            parent={PARENT}
            title={bill.bill_number}
            subtitle={describeBill(bill)}
            badge={<MoneyBadge status={shownStatus(bill)} />}
            actions={<BillActions bill={bill} />}
          />
          <DetailColumns
            aside={
              <>
                {!isOneColumn && <BillTotalsCard bill={bill} />}
                <PayeeCard payee={bill.payee} />
              </>
            }
          >
            <VoidNotice record={bill} />
            {isOneColumn && <BillTotalsCard bill={bill} />}
            <BillCard bill={bill} />
            {bill.category === 'utilities' && <RechargeCard bill={bill} />}
            <AppliedCard title="Payments" rows={bill.payments} empty="Nothing has been paid." />
            <SetOffsCard setOffs={bill.set_offs} />
            <CreditNotesCard notes={bill.credit_notes} />
          </DetailColumns>
        </>
      )}
    </DetailPage>
  );
}
