import { Param, type Type } from '@nestjs/common';
import { dayInSingapore } from '#common/calendar';
import { ActionRoute, ReadRoute, RecordsApi, Submitted, type Submission } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { action, ResourceRoutes, type Feature } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Dispatcher, Requires, type UnitOfWork } from '#platform/eventing';
import { PickFields } from '#platform/records';
import { Database } from '#platform/storage';
import { checkNotCancelled, tenancies, tenancyRecord } from '#modules/leasing';
import { checklistOf, FINDINGS } from './checklist.js';
import { readFacts } from './facts.js';
import { TickFields, tickRecord } from './tick.js';
import { MoveInChecklist } from './view.js';

@Requires('write')
export class TickMoveInStep extends PickFields(TickFields, ['step']) {
  id!: string;
}

@Requires('write')
class UntickMoveInStep extends TickMoveInStep {}

async function setTick(work: UnitOfWork, { id, step }: TickMoveInStep, isTicked: boolean) {
  checkNotCancelled(await work.load(tenancyRecord, { id }));
  const { status, detail } = FINDINGS[step](await readFacts(work.db, id, work.today));
  if (status !== 'open') throw new Conflict(`The records decide this step. ${detail}`);

  const row = await work.db
    .selectFrom('move_in_ticks')
    .select(['id', 'is_ticked'])
    .where('tenancy_id', '=', id)
    .where('step', '=', step)
    .executeTakeFirst();
  if ((row?.is_ticked ?? false) === isTicked) return id;

  if (row) {
    await work.load(tickRecord, row);
    work.record(tickRecord, row.id, [
      { type: isTicked ? 'MoveInStepTicked' : 'MoveInStepUnticked', data: {} },
    ]);
  } else {
    await work.create(tickRecord, { type: 'MoveInStepTicked', data: { tenancy_id: id, step } });
  }
  return id;
}

@ResourceRoutes('tenancies')
class MoveInController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  @ReadRoute(':id/move-in', MoveInChecklist, 'Its move-in checklist')
  async read(@Param('id') key: string, @SignedIn() by: Caller) {
    return this.checklist(await this.api.liveId(tenancies, key, by.role));
  }

  @ActionRoute('move-in/tick', TickMoveInStep, MoveInChecklist)
  tick(@Submitted() submission: Submission) {
    return this.submit(TickMoveInStep, submission);
  }

  @ActionRoute('move-in/untick', UntickMoveInStep, MoveInChecklist)
  untick(@Submitted() submission: Submission) {
    return this.submit(UntickMoveInStep, submission);
  }

  private async submit(command: Type<object>, { key = '', body, context }: Submission) {
    const id = await this.api.liveId(tenancies, key, context.actor?.role);
    await this.dispatcher.dispatch(command, body, context, { id });
    return this.checklist(id);
  }

  private async checklist(id: string) {
    const today = dayInSingapore();
    return checklistOf(await readFacts(this.db, id, today), today);
  }
}

export const moveInFeature: Feature = {
  records: [tickRecord],
  controllers: [MoveInController],
  providers: [
    action(TickMoveInStep, (work, command) => setTick(work, command, true)).handler,
    action(UntickMoveInStep, (work, command) => setTick(work, command, false)).handler,
  ],
};
