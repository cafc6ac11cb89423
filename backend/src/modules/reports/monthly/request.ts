import { ApiQuery } from '@nestjs/swagger';
import { dayInSingapore } from '#common/calendar';
import { monthOf, type Month } from '#common/months';
import { CalendarMonth, Integer, parseInput } from '#platform/records';

class ReportRequest {
  @CalendarMonth('Month') month?: Month | null;
  @Integer('File', { min: 1 }) file?: number | null;
}

export function parseReportRequest({ month, file }: Record<string, unknown>) {
  const request = parseInput(ReportRequest, { month, file: file && Number(file) });
  return { month: request.month ?? monthOf(dayInSingapore()), file: request.file };
}

export const MonthInQuery = () =>
  ApiQuery({
    name: 'month',
    type: String,
    required: false,
    description: 'YYYY-MM. This month, unless given',
  });
