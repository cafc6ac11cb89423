import { formatDay } from '#common/calendar';
import { drawTable, drawTotals, styled } from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';
import { AMOUNT_COLUMN, formatAddress, formatMoney, startDocument } from '#modules/printing/layout';
import type { ProcurementView } from './resource.js';

/* The layout that the worker pool runs. The main thread never loads it. */

const COLUMNS = [
  { heading: 'No.', width: 24 },
  { heading: 'Description' },
  { heading: 'Quantity', width: 60, align: 'right' as const },
  { ...AMOUNT_COLUMN, heading: 'Unit price', width: 80 },
  { ...AMOUNT_COLUMN, width: 90 },
];

function lineRow({ rooms }: ProcurementView, line: ProcurementView['lines'][number]) {
  const numbers = rooms
    .filter(({ id }) => line.room_ids?.includes(id))
    .map((room) => room.room_number);
  const each = line.quantity / (line.room_ids?.length ?? 1);
  const destination = `${numbers.length > 1 ? `${each} each for` : 'For'} ${numbers.join(', ')}`;

  return [
    [styled.quiet(String(line.line))],
    [styled.body(line.description), ...(numbers.length > 0 ? [styled.note(destination)] : [])],
    [styled.body(line.quantity.toLocaleString('en-SG'))],
    [styled.body(formatMoney(line.unit_price))],
    [styled.body(formatMoney(line.amount))],
  ];
}

/** A vendor must not take these for an order to fill. */
const STAMPS: Record<string, string> = { draft: 'DRAFT', cancelled: 'CANCELLED', closed: 'CLOSED' };

export function printPurchaseOrder({
  operator,
  order,
}: {
  operator: Operator;
  order: ProcurementView;
}) {
  const { vendor, property, approved_on, expected_date } = order;
  const pdf = startDocument(operator, {
    kind: 'Purchase order',
    number: order.procurement_number,
    addressee: { label: 'To', name: vendor.company_name ?? vendor.name },
    facts: [
      ['Attention', vendor.company_name && vendor.name],
      ['Ordered on', approved_on && formatDay(approved_on)],
      ['Deliver by', expected_date && formatDay(expected_date)],
    ],
  });

  // Before the lines, so that a long order has it on its first page.
  pdf.write(
    styled.label('DELIVER TO'),
    styled.body(property?.property_name ?? operator.operator_name),
    styled.quiet(property ? formatAddress(property) : operator.operator_address),
  );
  pdf.skip(20);

  drawTable(
    pdf,
    COLUMNS,
    order.lines.map((line) => lineRow(order, line)),
  );
  drawTotals(pdf, [], ['Total', formatMoney(order.total)]);

  if (order.notes) {
    pdf.skip(14);
    pdf.write(styled.label('NOTES'), styled.body(order.notes));
  }
  pdf.skip(14);
  pdf.write(
    styled.quiet(
      `Please quote ${order.procurement_number} on your delivery order and your invoice.`,
    ),
  );
  return pdf.finish(STAMPS[order.status]);
}
