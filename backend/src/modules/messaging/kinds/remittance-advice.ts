import { formatDay } from '#common/calendar';
import { formatCents, sumOf, toCents, toDollars } from '#common/money';
import { displayIdOf } from '#platform/records';
import { hasFile, paymentBatchRecord, readRemittances, remittancePdf } from '#modules/billing';
import { readRecipient, type Draft, type SendableComposer } from './composer.js';

export const remittanceAdvice: SendableComposer = {
  label: 'Remittance advice',
  about: paymentBatchRecord,
  permission: 'post',
  once: 'ever',
  subject: 'Remittance advice {{ payment.number }} from {{ operator.name }}',
  body: 'Hi {{ recipient.name }},\n\nHere are the details of our payment {{ payment.number }} to you.',
  fields: { 'payment.number': 'PB-0001', 'payment.amount': '$4,200.00' },
  attachment: async (work, id, payeeId) =>
    remittancePdf(work, await work.load(paymentBatchRecord, { id }), payeeId),

  async draft(work, ids) {
    const drafts: Draft[] = [];
    for (const batch of await work.findAll(paymentBatchRecord, ids)) {
      const reference = displayIdOf(batch);
      const about = { entity_type: paymentBatchRecord.name, entity_id: batch.id, reference };
      if (!hasFile(batch.state)) {
        drafts.push({
          ...about,
          recipient: null,
          values: {},
          obstacle: 'The batch is not approved',
        });
        continue;
      }

      const { date, paid_on } = batch.state;
      for (const { payee, bills } of await readRemittances(work, batch)) {
        const total = sumOf(bills, ({ amount }) => toCents(amount));
        drafts.push({
          ...about,
          recipient: await readRecipient(work.db, payee.id),
          amount: toDollars(total),
          values: { 'payment.number': reference, 'payment.amount': formatCents(total) },
          details: [
            ['Amount', formatCents(total)],
            [paid_on ? 'Paid on' : 'To be paid on', formatDay(paid_on ?? date)],
          ],
        });
      }
    }
    return drafts;
  },
};
