import type { Settings, WorkOrder } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { MessageDialog } from '../../../ui/dialogs/MessageDialog';
import { whatsAppNumber } from '../../../ui/whatsapp';
import { jobMessage } from './job-message';

export function JobMessageDialog({ order }: { order: WorkOrder }) {
  const { vendor, description } = order;
  const { data: settings } = useJson<Settings>('settings');

  return (
    <MessageDialog
      title={`Send ${order.work_order_number} to ${vendor?.name ?? 'a vendor'}`}
      number={vendor && whatsAppNumber(vendor.personal_phone_code, vendor.personal_phone)}
      drafted={jobMessage(order, settings?.operator_name ?? null)}
      optional={description ? { label: 'Add the Description', text: description } : undefined}
    />
  );
}
