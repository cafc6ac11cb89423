import type { Tenancy } from '../api/records';
import { DeleteButton } from '../shared/detail/DeleteButton';
import { useEndInstead } from './life/end-instead';
import { tenantNames } from './tenant-names';

export function DeleteTenancyButton(props: { tenancy: Tenancy; inCard?: boolean }) {
  const { tenancy, inCard } = props;
  const isContinuation = tenancy.renews_id !== null && !tenancy.cancelled_on;
  const earlier = isContinuation ? ' The tenancy that it continues gets its dates back.' : '';
  const ending = useEndInstead(tenancy);

  return (
    <>
      <DeleteButton
        resource="tenancies"
        id={tenancy.id}
        title="Delete Tenancy?"
        explanation={`This soft-deletes tenancy ${tenancy.tenancy_id} of ${tenantNames(tenancy)}, and frees room ${tenancy.room.room_number} for its days. The tenants stay in the directory.${earlier}`}
        showsEffects={isContinuation}
        successMessage="Tenancy deleted successfully"
        inCard={inCard ? { label: 'Delete Tenancy' } : undefined}
        instead={ending.offer}
      />
      {ending.dialog}
    </>
  );
}
