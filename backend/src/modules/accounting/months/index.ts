import { applyDecorators, HttpCode, Param, Post, type Type } from '@nestjs/common';
import { ApiOkResponse, ApiParam } from '@nestjs/swagger';
import { dayInSingapore } from '#common/calendar';
import type { Month } from '#common/months';
import {
  Accepts,
  ListRoute,
  QueryCache,
  ReadRoute,
  Submitted,
  type Submission,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ResourceRoutes, type Feature } from '#platform/define';
import { Dispatcher } from '#platform/eventing';
import { CalendarMonth, parseInput } from '#platform/records';
import { Database } from '#platform/storage';
import { exportColumnRules } from '#modules/exports';
import { closedMonthKeepers, closedThrough } from '#modules/journal';
import { readChecklist } from './checklist.js';
import { CloseMonth, closeMonth, ReopenMonth, reopenMonth } from './commands.js';
import { keepTerms, keptTermsRecord } from './kept-terms.js';
import {
  ClosedThrough,
  monthsListing,
  monthsView,
  MonthView,
  MonthWithChecklist,
  readMonths,
} from './views.js';

class MonthPath {
  @CalendarMonth('Month', { required: true }) month!: Month;
}

const parseMonth = (month: string) => parseInput(MonthPath, { month }).month;

const MonthInPath = () => ApiParam({ name: 'month', example: '2026-03' });

const MonthAction = (name: string, command: Type<object>) =>
  applyDecorators(
    Post(`:month/${name}`),
    MonthInPath(),
    HttpCode(200),
    Accepts(command),
    ApiOkResponse({ type: MonthView }),
  );

@ResourceRoutes('months')
class MonthController {
  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly cache: QueryCache,
  ) {}

  @ListRoute(monthsListing(dayInSingapore()), MonthView)
  @Access('read_finances')
  list() {
    return monthsListing(dayInSingapore());
  }

  @ReadRoute('closed-through', ClosedThrough, 'How far the books are closed')
  async closedThrough(): Promise<ClosedThrough> {
    return { closed_through: await closedThrough(this.db) };
  }

  @ReadRoute(':month', MonthWithChecklist, 'A month, and what is left to do', 'read_finances')
  @MonthInPath()
  read(@Param('month') given: string) {
    const month = parseMonth(given);

    return this.cache.get({ checklistOf: month }, async () => {
      const view = await this.viewOf(month);
      const checklist = view?.status === 'open' ? await readChecklist(this.db, month) : [];
      return { ...view, checklist };
    });
  }

  @MonthAction('close', CloseMonth)
  close(@Param('month') month: string, @Submitted() submission: Submission) {
    return this.submit(CloseMonth, parseMonth(month), submission);
  }

  @MonthAction('reopen', ReopenMonth)
  reopen(@Param('month') month: string, @Submitted() submission: Submission) {
    return this.submit(ReopenMonth, parseMonth(month), submission);
  }

  private async submit(command: Type<object>, month: Month, { body, context }: Submission) {
    await this.dispatcher.dispatch(command, body, context, { month });
    return this.viewOf(month);
  }

  private async viewOf(month: Month) {
    return (await readMonths(this.db, [month], dayInSingapore())).at(0);
  }
}

export const months: Feature = {
  records: [keptTermsRecord],
  extensions: [
    closedMonthKeepers.extend(keepTerms),
    exportColumnRules.extend({ omitted: ['late_entries', 'closings'] }),
  ],
  controllers: [MonthController],
  providers: [closeMonth.handler, reopenMonth.handler],
  reporting: [monthsView],
};
