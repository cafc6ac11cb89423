import { formatPeriod } from '#common/calendar';
import { formatDollars } from '#common/money';
import { Database } from '#platform/storage';
import { addDocument, DocumentProcessing } from '#modules/documents';
import type { DemoContext, PlannedTenancy } from '../../demo/context.js';
import { specimenPdf } from '../../demo/specimen-files.js';
import { RequestSignatures } from './requests/commands.js';
import { selectLinkHolders } from './requests/links.js';
import { SignDocument } from './signers/answers.js';

/** From the range that is reserved for examples. */
const EXAMPLE_ADDRESS = '203.0.113.24';

function planRequest({ timeline, dispatcher, app }: DemoContext, planned: PlannedTenancy) {
  return timeline.plan(timeline.daysAgo(3), async (context) => {
    const terms = {
      Room: planned.room.name,
      Term: formatPeriod(planned),
      'Monthly rent': formatDollars(planned.rent),
    };
    const { ids } = await addDocument(dispatcher, context, {
      entity_type: 'tenancy',
      entity_id: planned.tenancy.id,
      document_type: 'Tenant LOI',
      document_title: `Letter of intent, ${planned.room.name}`,
      file_name: 'Letter of intent.pdf',
      content: await specimenPdf('Letter of Intent', terms),
    });
    const id = String(ids[0]);
    await app.get(DocumentProcessing).run(id, { ...context, actor: null });

    const supplied = { id, check: { page_count: 1 } };
    return (await dispatcher.dispatch(RequestSignatures, {}, context, supplied)).ids;
  });
}

/** Of the two latest bookings, one has signed its letter and the other has yet to. */
export default function planSigning(demo: DemoContext): void {
  const { timeline, dispatcher, app } = demo;
  const [, signed] = demo.tenancies
    .filter(({ bookedOn }) => bookedOn < timeline.daysAgo(3))
    .sort((one, other) => other.bookedOn.localeCompare(one.bookedOn))
    .slice(0, 2)
    .map((planned) => planRequest(demo, planned));
  if (!signed) return;

  timeline.plan(timeline.daysAgo(2), async ({ backdatedTo }) => {
    const holders = selectLinkHolders(app.get(Database)).where('request_id', '=', signed.id);
    for (const { id, name, contact_id } of await holders.execute()) {
      const bySigner = { actor: null, tenantId: contact_id ?? id, backdatedTo };
      const supplied = { signer_id: id, network_address: EXAMPLE_ADDRESS };
      await dispatcher.dispatch(SignDocument, { name }, bySigner, supplied);
    }
    return [];
  });
}
