import { addDays } from '#common/calendar';

/*
 * A model of the money that really moved, written without any of the product's code. Amounts are in
 * cents.
 */

export class BankModel {
  today = '2026-01-05';
  /** What the bank holds. Each line says what it truly is, for the reconciler. */
  readonly lines = [];
  cashInHand = 0;
  bankCharges = 0;
  refundsDue = 0;
  /** By payment reference: all that a tenant has sent, and the part of it that came back. */
  readonly sent = {};
  readonly returned = {};

  get bankBalance() {
    return this.lines.reduce((sum, line) => sum + line.cents, 0);
  }

  balanceOn(day) {
    return this.lines.findLast((line) => line.date <= day)?.balance ?? 0;
  }

  wait(days) {
    this.today = addDays(this.today, days);
  }

  pay(reference, cents) {
    this.sent[reference] = (this.sent[reference] ?? 0) + cents;
  }

  sendBack(reference, cents) {
    this.returned[reference] = (this.returned[reference] ?? 0) + cents;
  }

  paidBy(reference) {
    return (this.sent[reference] ?? 0) - (this.returned[reference] ?? 0);
  }

  /** The text ends in the bank's own number for the line, by which the reconciler identifies it. */
  post(text, cents, truth) {
    const description = `${text} ${9000 + this.lines.length}`;
    const line = { date: this.today, description, cents, charge: 0, entered: [], ...truth };
    this.lines.push({ ...line, balance: this.bankBalance + cents });
    this.bankCharges += line.charge;
    return this.lines.at(-1);
  }

  /** A statement of whole days up to today, in one of two layouts. */
  statement(from, isNewestFirst) {
    const lines = this.lines.filter((line) => line.date >= from);
    const dollars = (cents) => (cents / 100).toFixed(2);
    const rows = isNewestFirst
      ? [
          'Balance,Description,Withdrawal,Deposit,Date',
          ...lines
            .toReversed()
            .map(({ balance, description, cents, date }) =>
              [
                dollars(balance),
                description,
                cents < 0 ? dollars(-cents) : '',
                cents > 0 ? dollars(cents) : '',
                date,
              ].join(),
            ),
        ]
      : [
          'Date,Description,Amount,Balance',
          ...lines.map(({ date, description, cents, balance }) =>
            [date, description, dollars(cents), dollars(balance)].join(),
          ),
        ];
    this.wait(1);
    return rows.join('\n');
  }
}
