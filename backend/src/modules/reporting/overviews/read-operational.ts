import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql } from 'kysely';
import { dayInSingapore, type Day } from '../../../../../common/calendar.js';
import { firstDayOf, lastDayOf, monthOf, shiftMonth } from '../../../../../common/months.js';
import type { Role } from '../../../../../common/options.js';
import { Database, RecordTypes } from '../../../platform/index.js';
import { findBySources } from '../notifications/findings.js';
import { firstDayIn, lastDayIn } from '../reports/report.js';
import { daysOfPeriods, percentOf, roomDays, roomPeriods } from '../reports/room-days.js';
import { SharedAnswers } from '../shared-answers.js';
import { agendaOn } from './agenda.js';
import type { Agenda, AgendaList, OperationalOverview } from './operational-view.js';
import { MONTHS_SHOWN, yearEnding } from './periods.js';

export class ReadOperationalOverview extends Query<OperationalOverview> {
  constructor(readonly role: Role) {
    super();
  }
}

/** The `roomPeriods` of the months that are shown, which are worked out once for all figures. */
const YEAR = sql`year`;

function periodsOfYear(day: Day) {
  const month = monthOf(day);
  return roomPeriods(
    sql`${firstDayOf(shiftMonth(month, 1 - MONTHS_SHOWN))}::date`,
    sql`${lastDayOf(month)}::date`,
  );
}

const LET = sql`coalesce(sum(let_days), 0)`;
const AVAILABLE = sql`coalesce(sum(available_days), 0)`;

/** The room-days of a single day are its rooms. */
const roomsOn = (day: Day) => sql`
  select ${LET} as let_rooms, ${AVAILABLE} as available_rooms, ${percentOf(LET, AVAILABLE)},
    coalesce(json_agg(json_build_object(
      'property_id', property_id, 'property_code', property_code, 'property_name', property_name,
      'let_rooms', let_days, 'available_rooms', available_days
    ) order by let_days - available_days, available_days, lower(property_code)), '[]') as properties
  from (${roomDays(YEAR, sql`${day}::date`, sql`${day}::date`)}) as homes`;

/** Periods with the same dates are added up first, so that few are left to try on each month. */
function monthsTo(day: Day) {
  const period = sql`period`;

  return sql`
    with summed as materialized (
      select start_date, end_date, sum(let) as let, sum(available) as available
      from ${YEAR} group by start_date, end_date
    )
    select period as month, days.*, ${percentOf(sql`let_days`, sql`available_days`)}
    from ${yearEnding(monthOf(day))},
    lateral (select ${firstDayIn(period)} as first_day, ${lastDayIn(period)} as last_day offset 0) as ends,
    lateral (select ${daysOfPeriods(sql`first_day`, sql`last_day`)} from summed) as days`;
}

@QueryHandler(ReadOperationalOverview)
export class ReadOperationalOverviewHandler implements IQueryHandler<ReadOperationalOverview> {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly answers: SharedAnswers,
  ) {}

  execute(query: ReadOperationalOverview): Promise<OperationalOverview> {
    return this.answers.to(query, async () => {
      const [occupancy, agenda] = await Promise.all([
        this.occupancy(dayInSingapore()),
        this.agenda(query.role),
      ]);
      return { ...occupancy, agenda };
    });
  }

  private occupancy(today: Day) {
    return this.db
      .with('year', () => periodsOfYear(today))
      .selectNoFrom([
        sql<OperationalOverview['today']>`(
          select to_json(totals) from (${roomsOn(today)}) as totals)`.as('today'),
        sql<OperationalOverview['months']>`(
          select json_agg(months order by month) from (${monthsTo(today)}) as months)`.as('months'),
      ])
      .executeTakeFirstOrThrow();
  }

  private async agenda(role: Role): Promise<Agenda> {
    const sources = agendaOn(dayInSingapore());
    const list = async (name: keyof Agenda): Promise<AgendaList> => {
      const { total, findings } = await findBySources(this.db, this.types, role, sources[name]);
      const items = findings.map(({ subject, reason, due_date, overdue, record }) => ({
        subject,
        detail: reason,
        due_date,
        overdue,
        record,
      }));
      return { total, items };
    };

    return {
      move_ins: await list('move_ins'),
      move_outs: await list('move_outs'),
      expiring_tenancies: await list('expiring_tenancies'),
      expiring_property_leases: await list('expiring_property_leases'),
      expiring_passes: await list('expiring_passes'),
      stamp_duty_due: await list('stamp_duty_due'),
      unsigned_agreements: await list('unsigned_agreements'),
    };
  }
}
