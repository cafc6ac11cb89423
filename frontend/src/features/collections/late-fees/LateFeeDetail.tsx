import { formatMonth } from '../../../../../common/months';
import { DetailPage } from '../../../records/detail/DetailPage';
import type { RecordProps } from '../../../records/registry/definitions';
import { placeOf, tenantNameOf } from '../../billing/shared/account-columns';
import { AccountCard } from '../../billing/shared/AccountCard';
import { LateFeeBadge, LateFeeCard } from './LateFeeCard';

export default function LateFeeDetail({ record: fee }: RecordProps<'late-fees'>) {
  return (
    <DetailPage
      title={`Late Fee for ${tenantNameOf(fee)}`}
      subtitle={`${fee.late_fee_number} · ${placeOf(fee)} · Rent for ${formatMonth(fee.month)}`}
      badge={<LateFeeBadge fee={fee} />}
      aside={<AccountCard record={fee} />}
    >
      <LateFeeCard fee={fee} />
    </DetailPage>
  );
}
