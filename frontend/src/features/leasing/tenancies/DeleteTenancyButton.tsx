import type { Tenancy } from '../../../api/generated/types';
import { DeleteButton } from '../../../records/detail/DeleteButton';
import { useEndAlternative } from './lifecycle/end-alternative';
import { tenantNames } from './tenancy';

export function DeleteTenancyButton(props: { tenancy: Tenancy; staysOnPage?: boolean }) {
  const { tenancy, staysOnPage } = props;
  const isContinuation = tenancy.renews_id !== null && !tenancy.cancelled_on;
  const earlier = isContinuation ? ' The tenancy that it continues gets its dates back.' : '';
  const alternative = useEndAlternative(tenancy);

  return (
    <DeleteButton
      resource="tenancies"
      record={tenancy}
      explanation={`This soft-deletes tenancy ${tenancy.tenancy_id} of ${tenantNames(tenancy)}, and frees room ${tenancy.room.room_number} for its days. The tenants stay in the directory.${earlier}`}
      showsEffects={isContinuation}
      staysOnPage={staysOnPage}
      alternative={alternative}
    />
  );
}
