import { WithRecord } from '../shared/WithRecord';
import { CostDialog } from './CostDialog';

export default function CostStep({ id }: { id: string }) {
  return (
    <WithRecord resource="maintenance" id={id}>
      {(order) => <CostDialog order={order} />}
    </WithRecord>
  );
}
