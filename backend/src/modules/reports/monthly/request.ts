import { applyDecorators } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import { COMPANY_ID } from '#common/billing';
import { dayInSingapore } from '#common/calendar';
import { monthOf, shiftMonth, type Month } from '#common/months';
import { MAX_MONTHS_IN_RANGE } from '#common/reports';
import { InvalidInput } from '#platform/errors';
import { CalendarMonth, Integer, parseInput, Uuid } from '#platform/records';
import type { Scope } from './report.js';

class ReportRequest {
  @CalendarMonth('Month') month?: Month | null;
  @CalendarMonth('From') from?: Month | null;
  @Uuid('Property') property_id?: string | null;
  @Integer('File', { min: 1 }) file?: number | null;
}

function checkRange(from: Month, month: Month | null | undefined): void {
  if (!month) throw new InvalidInput({ month: 'A range also needs month, which is its last' });
  if (from > month) throw new InvalidInput({ from: 'A range cannot begin after its last month' });
  if (shiftMonth(from, MAX_MONTHS_IN_RANGE - 1) < month) {
    throw new InvalidInput({ from: `A range can hold at most ${MAX_MONTHS_IN_RANGE} months` });
  }
}

/** `takes` names the parameters that the report has besides `month` and `file`. */
export function parseReportRequest(query: Record<string, unknown>, takes: string[] = []) {
  const request = parseInput(ReportRequest, {
    ...Object.fromEntries(takes.map((name) => [name, query[name]])),
    month: query.month,
    file: query.file && Number(query.file),
  });
  if (request.from) checkRange(request.from, request.month);

  const month = request.month ?? monthOf(dayInSingapore());
  const scope: Scope = {
    month,
    from: request.from ?? month,
    property_id: request.property_id ?? null,
  };
  return { ...scope, file: request.file };
}

/** The whole company's figures must not pass for those of one property, or of a range. */
export function checkIsUnscoped(query: Record<string, unknown>): void {
  const given = ['from', 'property_id'].find((name) => query[name]);
  if (!given) return;
  throw new InvalidInput({ [given]: "This is of the whole company, at one month's end" });
}

const InQuery = (name: string, description: string) =>
  ApiQuery({ name, type: String, required: false, description });

export const MonthInQuery = () => InQuery('month', 'YYYY-MM. This month, unless given');

export const ScopeInQuery = () =>
  applyDecorators(
    MonthInQuery(),
    InQuery('from', 'For profit-and-loss and journal: the first month of a range up to `month`'),
    InQuery('property_id', `For profit-and-loss: one property, or ${COMPANY_ID} for overheads`),
  );
