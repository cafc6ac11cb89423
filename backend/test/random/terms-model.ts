import { cents } from './read-books.js';

/* What tenancies and charges owe, counted a day at a time with none of the product's arithmetic. */

const DAY = 86_400_000;
const shift = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
const dateOf = (day) => Number(day.slice(8));

/** A month that is too short for the day begins its period on its last day. */
function beginsPeriod({ billing_cycle, period_start_day, start_date }, day) {
  const wanted = billing_cycle === 'anniversary' ? (period_start_day ?? dateOf(start_date)) : 1;
  return dateOf(day) === wanted || (dateOf(day) < wanted && dateOf(shift(day, 1)) === 1);
}

function periodAround(contract, day) {
  let [first, length] = [day, 1];
  while (!beginsPeriod(contract, first)) first = shift(first, -1);
  while (!beginsPeriod(contract, shift(first, length))) length += 1;
  return { month: first.slice(0, 7), length };
}

/** Each day that a tenancy or lease pays for, in the periods that begin by the end of `through`. */
export function billedDays(contract, through) {
  const days = [];
  const { start_date, end_date, bill_from, cancelled_on } = contract;
  if (cancelled_on) return days;

  let period = periodAround(contract, start_date);
  for (let day = start_date; day <= (end_date ?? day); day = shift(day, 1)) {
    if (beginsPeriod(contract, day)) period = periodAround(contract, day);
    if (period.month > through) break;
    if (day >= (bill_from ?? day)) days.push({ day, ...period });
  }
  return days;
}

/** Rounds each run of days at one rate within a period, and sums the runs by month. */
function byMonth(days, rateOn) {
  const runs = [];
  for (const { day, month, length } of days) {
    const [rate, last] = [rateOn(day), runs.at(-1)];
    if (last?.month === month && last.rate === rate) last.count += 1;
    else runs.push({ month, length, rate, count: 1 });
  }

  const sums = {};
  for (const { month, length, rate, count } of runs) {
    sums[month] = (sums[month] ?? 0) + Math.round((rate * count) / length);
  }
  return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum > 0));
}

export const sumOfValues = (sums) => Object.values(sums).reduce((all, one) => all + one, 0);

export function rentOwed(contract, through) {
  return byMonth(billedDays(contract, through), (day) => {
    const changes = contract.rent_changes.filter(({ from }) => from <= day);
    return cents((changes.at(-1) ?? contract).monthly_rent);
  });
}

/** `chain` is the charge's tenancy and those that continue it. A discount is negative. */
export function chargeOwed({ amount, frequency, start_date, end_date }, chain, through) {
  if (chain[0].cancelled_on) return 0;
  if (frequency === 'once') {
    const days = chain.flatMap((tenancy) => billedDays(tenancy, through));
    return days.some(({ day }) => day >= start_date) ? cents(amount) : 0;
  }

  const rateOn = (day) =>
    day >= start_date && day <= (end_date ?? day) ? cents(Math.abs(amount)) : 0;
  const sums = chain.map((tenancy) => sumOfValues(byMonth(billedDays(tenancy, through), rateOn)));
  return Math.sign(amount) * sumOfValues(sums) || 0;
}
