import { useLatest } from '../../../../api/reads';
import { ChangeRentDialog as RentDialog } from '../../../portfolio/lease-terms/rent-dialogs';
import type { ActionProps } from './TenancyActionDialog';

export default function ChangeRentDialog({ tenancy }: ActionProps) {
  const { account_balance } = useLatest('tenancies', tenancy);
  const contract = { ...tenancy, account_balance };
  return <RentDialog resource="tenancies" name={tenancy.tenancy_id} contract={contract} />;
}
