import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { HAND_BACK_STATUSES } from '#common/billing';
import type { Day } from '#common/calendar';
import {
  ActionRoute,
  byColumn,
  choiceFilter,
  DayProperty,
  OptionalId,
  RecordsApi,
  RecordView,
  Submitted,
  type Submission,
} from '#platform/api';
import { defineResource, ResourceRoutes } from '#platform/define';
import { CommandPreview, DryRun } from '#platform/eventing';
import { idsOf, parseInput, TODAY, type DayInSql, type ReportingView } from '#platform/records';
import { anyOf, Database, type Db } from '#platform/storage';
import { TenancySummary } from '#modules/leasing';
import { propertyLeases, propertyMatches } from '#modules/portfolio';
import { HandBackFields, handBackInDollars, handBackRecord } from '../records/hand-back.js';
import { contactMatches } from '../shared/payee.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../shared/reporting.js';
import {
  Dollars,
  POSTING_FILTERS,
  POSTING_SORTS,
  postingSelections,
  PostingView,
} from '../shared/views.js';
import {
  DEPOSIT_OUTSTANDING,
  LANDLORD_FILTERS,
  landlordSelections,
  LandlordView,
} from './debts.js';
import {
  HandBackProperty,
  planHandBack,
  VoidHandBack,
  voidHandBackAction,
} from './hand-back-commands.js';
import {
  depositErasureRule,
  handBackDeletionRules,
  handBackHandlers,
  landlordDepositOverdue,
} from './hand-back-rules.js';

class HandBackDeduction {
  @ApiProperty() description!: string;
  @Dollars() amount!: number;
}

class HandBackFigures {
  @Dollars('What had been paid to the landlord') lodged!: number;
  @Dollars('Billed, but never paid') deposit_cancelled!: number;
  @ApiProperty({ type: [HandBackDeduction] }) deductions!: HandBackDeduction[];
  @Dollars('The sum of the deductions') deducted!: number;
  @Dollars('The deposit less the deductions') due_to_us!: number;
  @Dollars('The deductions that the deposit does not cover') to_pay!: number;
}

class HandBackView extends IntersectionType(
  RecordView(HandBackFields),
  PostingView,
  LandlordView,
  HandBackFigures,
) {
  @ApiProperty({ example: 'HB-0001' }) hand_back_number!: string;
  @ApiProperty({ enum: HAND_BACK_STATUSES }) status!: string;
  @DayProperty() due_date!: Day;
  @Dollars('What has not come back yet') outstanding!: number;
  @OptionalId() bill_id!: string | null;
}

class TenancyInTheWay {
  @ApiProperty() tenancy!: TenancySummary;
  @ApiProperty({ description: 'It begins after the date, so it has to be cancelled' })
  starts_later!: boolean;
}

class HandBackPreview extends IntersectionType(CommandPreview, HandBackFigures) {
  @ApiProperty({ type: [TenancyInTheWay], description: 'While there are any, it is refused' })
  tenancies!: TenancyInTheWay[];
}

const handBackStatus = (today: DayInSql) => sql<string>`case
  when voided_on is not null then 'void'
  when ${DEPOSIT_OUTSTANDING} = 0 then 'settled'
  when due_date < ${today} then 'overdue'
  else 'open' end`;

const handBacksView: ReportingView = {
  name: 'hand_backs',
  comment: 'Properties handed back to their landlords, with the deposit as it was settled',
  columns: {
    ...firstColumns('HB-0001'),
    lease_id: ['uuid', 'In property_leases'],
    landlord_id: ['uuid', 'In contacts'],
    bill_id: ['uuid', 'For the deductions that the deposit did not cover, in bills'],
    status: oneOf(HAND_BACK_STATUSES),
    date: ['date', 'When it was handed back'],
    due_date: ['date', 'The deposit is overdue from the day after'],
    lodged: money('The deposit that had been paid'),
    deposit_cancelled: money('The deposit that was billed but never paid'),
    deducted: money('The sum of the deductions'),
    due_to_us: money('The deposit less the deductions'),
    to_pay: money('The deductions that the deposit did not cover'),
    outstanding: money('What has not come back yet'),
    ...LAST_COLUMNS,
  },
  query: sql`
    select *, ${handBackStatus(TODAY)} as status, ${DEPOSIT_OUTSTANDING} as outstanding from hand_backs`,
};

@ResourceRoutes('property-leases')
class HandBackPreviewController {
  constructor(
    private readonly api: RecordsApi,
    private readonly dryRun: DryRun,
    private readonly db: Database,
  ) {}

  /** Unlike the command, it answers while tenancies are in the way, so that it can list them. */
  @ActionRoute('hand-back/preview', HandBackProperty, HandBackPreview)
  async preview(@Submitted() request: Submission): Promise<HandBackPreview> {
    const { key = '', body, context } = request;
    const id = await this.api.liveId(propertyLeases, key, context.actor ?? undefined);
    const command = Object.assign(parseInput(HandBackProperty, body), { id });
    const plan = await planHandBack(this.dryRun.begin(), command);

    const tenancies = await this.db
      .selectFrom('tenancies as outlasting')
      .select([
        TenancySummary.select('outlasting.id').$notNull().as('tenancy'),
        sql<boolean>`start_date > ${command.date}`.as('starts_later'),
      ])
      .where('id', '=', anyOf(idsOf(plan.tenancies)))
      .orderBy('number')
      .execute();
    const effect =
      tenancies.length > 0
        ? { warnings: [], movements: [] }
        : await this.api.preview(propertyLeases, HandBackProperty, request);
    return { ...effect, ...handBackInDollars(plan.figures), tenancies };
  }
}

async function receiptIds(db: Db, id: string): Promise<string[]> {
  return idsOf(
    await db.selectFrom('landlord_receipts').select('id').where('debt_id', '=', id).execute(),
  );
}

export const handBacks = defineResource(handBackRecord, {
  view: HandBackView,
  displayIdField: 'hand_back_number',
  sorts: {
    ...POSTING_SORTS,
    due_date: byColumn('due_date'),
    due_to_us: byColumn('due_to_us'),
    outstanding: () => DEPOSIT_OUTSTANDING,
  },
  filters: {
    ...POSTING_FILTERS,
    ...LANDLORD_FILTERS,
    status: choiceFilter(handBackStatus, HAND_BACK_STATUSES),
  },
  alsoMatches: (pattern) => [propertyMatches(pattern), contactMatches('landlord_id', pattern)],
  related: receiptIds,

  select: (query, today) =>
    query
      .select(postingSelections('hand_backs'))
      .select(landlordSelections('hand_backs'))
      .select(['lodged', 'deposit_cancelled', 'deductions', 'deducted', 'due_to_us', 'to_pay'])
      .select(['due_date', 'bill_id', DEPOSIT_OUTSTANDING.as('outstanding')])
      .select(handBackStatus(today).as('status')),

  actions: { void: voidHandBackAction },
  commandWording: [
    { command: HandBackProperty, mainEvent: 'HandBackRecorded' },
    { command: VoidHandBack, mainEvent: 'HandBackVoided' },
  ],
  changeHandlers: handBackHandlers,
  deletionRules: handBackDeletionRules,
  erasureRules: [depositErasureRule],
  notifications: [landlordDepositOverdue],
  reporting: [handBacksView],
  controllers: [HandBackPreviewController],
});
