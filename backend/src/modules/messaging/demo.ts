import type { DemoContext } from '../../demo/context.js';
import { OpenInWhatsApp } from './sending/whatsapp.js';

/** The demo never sends email, so its only messages are reminders that were opened in WhatsApp. */
export default function planReminders({ timeline, tenancies, today }: DemoContext): void {
  for (const daysAgo of [18, 6]) {
    // The debt of somebody who has left may have been written off by then.
    for (const { tenancy, stopsPayingOn } of tenancies.filter(
      ({ end_date }) => end_date >= today,
    )) {
      if (!stopsPayingOn || stopsPayingOn > timeline.daysAgo(daysAgo + 40)) continue;
      timeline.on(timeline.daysAgo(daysAgo), OpenInWhatsApp, () => ({
        kind: 'reminder',
        entity_id: tenancy.id,
      }));
    }
  }
}
