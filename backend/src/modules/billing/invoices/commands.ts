import { CHARGE_KINDS } from '#common/billing';
import type { Day } from '#common/calendar';
import { formatCents, sumOf, type Cents } from '#common/money';
import { formatMonth } from '#common/months';
import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  displayIdOf,
  Integer,
  Money,
  NestedList,
  Text,
  type OneOf,
} from '#platform/records';
import { tenancyRecord } from '#modules/leasing';
import { loadAccount } from '../receivables/account.js';
import { addressedTo, creditInvoice, issueInvoice, voidInvoice } from '../receivables/invoices.js';
import { rebalance } from '../receivables/rebalance.js';
import {
  coveredAmount,
  coveredInstalments,
  invoiceLine,
  invoiceRecord,
  netAmount,
  splitCreditByLine,
} from '../records/invoice.js';
import { documentDates, isPosted, loadUnvoided } from '../records/posting.js';
import { CommandWithReason, TenancyReference } from '../shared/commands.js';

export class Item {
  @Text('Description', { required: true }) description!: string;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
}

class Charge extends Item {
  @Choice('Kind', CHARGE_KINDS, { default: 'other' }) kind!: OneOf<typeof CHARGE_KINDS>;
}

/** A one-off charge. Monthly rent comes from rent runs. */
@Requires('post')
export class IssueInvoice {
  @TenancyReference() tenancy_id!: string;
  @CalendarDay('Date', { description: 'Today, unless given' }) date?: Day | null;

  @CalendarDay('Due date', { description: '14 days after its date, unless given' })
  due_date?: Day | null;

  @NestedList('Lines', Charge, { required: 'At least one line is required' }) lines!: Charge[];
}

export const issueInvoiceAction = action(IssueInvoice, async (work, command) => {
  const tenancy = await work.load(tenancyRecord, { id: command.tenancy_id });
  const dates = documentDates(command.date ?? work.today, command.due_date);

  const lines = command.lines.map((line) => invoiceLine(line.kind, line.description, line.amount));
  const invoice = await issueInvoice(work, {
    ...addressedTo(tenancy),
    ...dates,
    kind: 'charge',
    lines,
  });
  await rebalance(work, tenancy.id);
  return invoice.id;
});

export class CreditInvoice extends CommandWithReason {
  @Money('Amount', { required: true, positive: true }) amount!: Cents;

  @Integer('Line', {
    min: 1,
    description: 'Counted from 1. Without it, the lines are credited in order',
  })
  line?: number | null;
}

export const creditInvoiceAction = action(CreditInvoice, async (work, command) => {
  const invoice = await loadUnvoided(work, invoiceRecord, command.id);

  const deposit = netAmount(invoice.state, 'deposit');
  const maxCredit = netAmount(invoice.state) - deposit;
  if (command.amount > maxCredit) {
    const limit = `At most ${formatCents(maxCredit)} can be credited`;
    const message = deposit > 0 ? `${limit}. The deposit is changed on its tenancy` : limit;
    throw new Conflict(message, { amount: message });
  }

  const amounts = splitCreditByLine(
    invoice.state,
    command.amount,
    ({ kind }, index) => kind !== 'deposit' && (command.line ?? index + 1) === index + 1,
  );
  const credited = sumOf(amounts, (amount) => amount);
  if (credited < command.amount) {
    const message = `At most ${formatCents(credited)} can be credited on that line`;
    throw new Conflict(message, { amount: message });
  }

  creditInvoice(work, invoice, { reason: command.reason, amounts });
  await rebalance(work, invoice.state.tenancy_id);
  return invoice.id;
});

export class VoidInvoice extends CommandWithReason {}

export const voidInvoiceAction = action(VoidInvoice, async (work, command) => {
  const invoice = await loadUnvoided(work, invoiceRecord, command.id);
  const { state } = invoice;

  const settlement = (await loadAccount(work, state.tenancy_id)).settlements.find(isPosted);
  if (settlement && netAmount(state, 'deposit') > 0) {
    throw new Conflict(`Its deposit has been settled. Void ${displayIdOf(settlement)} first`);
  }
  if (coveredAmount(state, 'rent') > 0) {
    work.warn(`The next rent run will bill ${formatMonth(state.month)} again`);
  } else if (coveredInstalments(state).length > 0) {
    work.warn('The next rent run will bill its charges again. To forgive them, credit the invoice');
  }

  voidInvoice(work, invoice, command.reason);
  await rebalance(work, state.tenancy_id);
  return invoice.id;
});
