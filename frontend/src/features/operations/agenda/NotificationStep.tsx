import type { Notification } from '../../../api/generated/types';
import { OrderButton } from '../../inventory/supplies/OrderButton';

/** The button that deals with a notification, for the kinds that have one. */
export function NotificationStep({ notification }: { notification: Notification }) {
  const { kind, record, subject } = notification;
  return kind === 'low_stock' && <OrderButton id={record.id} name={subject} />;
}
