import type { DemoContext } from '../../demo/context.js';
import { OpenInWhatsApp } from './sending/whatsapp.js';

/** The demo never sends email, so its only messages are reminders that were opened in WhatsApp. */
export default function planReminders({ timeline, tenancies }: DemoContext): void {
  for (const daysAgo of [18, 6]) {
    for (const { tenancy, stopsPayingOn } of tenancies) {
      if (!stopsPayingOn || stopsPayingOn > timeline.daysAgo(daysAgo + 40)) continue;
      timeline.on(timeline.daysAgo(daysAgo), OpenInWhatsApp, () => ({
        kind: 'reminder',
        entity_id: tenancy.id,
      }));
    }
  }
}
