import { addDays, dayInSingapore, formatDay, type Day } from '#common/calendar';
import { formatDollars, toCents, toDollars } from '#common/money';
import { MOVE_IN_STEPS, type MoveInStep } from '#common/move-in';
import { stampDuty, stampDutyDeadline } from '#common/singapore/leases';
import { STAMP_DUTY } from '#common/singapore/rules';
import type { Facts } from './facts.js';
import type { ChecklistStep, MoveInChecklist } from './view.js';

/** How long after the start a move-in is still current work. */
const CURRENT_DAYS = 30;

type Finding = Pick<ChecklistStep, 'status' | 'detail' | 'record_id'>;
type Tenant = Facts['tenants'][number];

const finding =
  (status: Finding['status']) =>
  (detail: string, record?: { id: string }): Finding => ({
    status,
    detail,
    record_id: record?.id ?? null,
  });
const [open, done, notNeeded] = [finding('open'), finding('done'), finding('not_needed')];

/** Open while there is something to say of any tenant. It leads to the first of them. */
function forEachTenant(tenants: Tenant[], problemOf: (tenant: Tenant) => string | undefined) {
  const first = tenants.find(problemOf);
  return first && open(tenants.flatMap((tenant) => problemOf(tenant) ?? []).join('. '), first);
}

function screening({ tenants }: Facts): Finding {
  if (tenants.length === 0) return open('The tenancy has no tenant');

  const problem = forEachTenant(tenants, ({ name, approved_by, approved_date, is_rejected }) => {
    if (approved_by ?? approved_date) return undefined;
    return is_rejected
      ? `The screening of ${name} was a rejection`
      : `No approval is recorded for ${name}`;
  });
  return problem ?? done('Every tenant is approved');
}

/** An NRIC is a citizen's or a permanent resident's, and a UEN a company's. Anybody else may need a pass. */
function isLocal({ contact_id_type: idType, personal_nationality }: Tenant): boolean {
  if (idType === 'NRIC' || idType === 'UEN') return true;
  return idType !== 'FIN' && /^singapore(an)?( citizen)?$/i.test(personal_nationality ?? '');
}

function passCheck({ tenants, tenancy }: Facts): Finding {
  if (tenants.length === 0) return open('The tenancy has no tenant');
  if (tenants.every(isLocal)) return notNeeded('No tenant is a foreigner');

  const problem = forEachTenant(tenants, (tenant) => {
    const { name, pass_expires_on, visa_verified, contact_id_type, personal_nationality } = tenant;
    if (isLocal(tenant)) return undefined;
    if (pass_expires_on && pass_expires_on < tenancy.start_date) {
      return `The pass of ${name} is valid only until ${formatDay(pass_expires_on)}, before the move-in`;
    }
    if (visa_verified) return undefined;
    return (contact_id_type ?? personal_nationality)
      ? `The pass of ${name} is not verified`
      : `No ID type or nationality says whether ${name} needs a pass`;
  });
  return problem ?? done('Every foreign tenant’s pass is verified');
}

const agreementIn = ({ documents }: Facts, ...statuses: string[]) =>
  documents.find(
    (one) => one.document_type === 'Tenant TA' && statuses.includes(one.signing_status),
  );

/** Only a signed agreement can expire. */
const signedAgreement = (facts: Facts) => agreementIn(facts, 'signed', 'expired');

function signing(facts: Facts): Finding {
  const signed = signedAgreement(facts);
  if (signed) return done(`${signed.display_id} is signed`, signed);

  const sent = agreementIn(facts, 'pending_signature');
  if (sent) return open(`${sent.display_id} is waiting for signatures`, sent);

  const draft = agreementIn(facts, 'draft');
  return open(
    draft ? `${draft.display_id} is still a draft` : 'This tenancy has no Tenant TA yet',
    draft,
  );
}

function dutyOf(facts: Facts): Pick<MoveInChecklist, 'stamp_duty' | 'stamp_duty_due'> {
  const { monthly_rent, start_date, end_date, rent_changes } = facts.tenancy;
  const changes = rent_changes.map((one) => ({ ...one, monthly_rent: toCents(one.monthly_rent) }));
  const duty =
    monthly_rent === null || end_date === null
      ? null
      : toDollars(stampDuty(toCents(monthly_rent), start_date, end_date, changes));

  const signedAt =
    signedAgreement(facts)?.signed_at ??
    facts.ticks.find(({ step }) => step === 'signed')?.ticked_at;
  const due = signedAt && duty !== 0 ? stampDutyDeadline(dayInSingapore(new Date(signedAt))) : null;
  return { stamp_duty: duty, stamp_duty_due: due };
}

function stamping(facts: Facts): Finding {
  const certificate = facts.documents.find((one) => one.document_type === 'Stamp Certificate');
  if (certificate) return done(`${certificate.display_id} is its certificate`, certificate);

  const { stamp_duty, stamp_duty_due } = dutyOf(facts);
  if (stamp_duty === 0) return notNeeded('The rent is below the threshold');

  const amount =
    stamp_duty === null ? 'The amount needs a rent and an end date. It' : formatDollars(stamp_duty);
  const afterSigning = `${STAMP_DUTY.daysToPay} days after`;
  return open(
    stamp_duty_due
      ? `${amount} is due by ${formatDay(stamp_duty_due)}, ${afterSigning} the signing was recorded`
      : `${amount} is due ${afterSigning} signing`,
  );
}

function payment({ invoice }: Facts): Finding {
  if (!invoice) return open('No rent or deposit has been billed');

  const { display_id, status, outstanding } = invoice;
  if (status === 'paid') return done(`${display_id} is paid`, invoice);
  if (status === 'written_off')
    return open(`${display_id} was written off, in whole or in part`, invoice);
  return open(`${formatDollars(outstanding)} of ${display_id} is unpaid`, invoice);
}

function inspecting({ inspection }: Facts): Finding {
  if (!inspection) return open('The room’s condition is not recorded');

  const { display_id, status, date } = inspection;
  if (status === 'completed') return done(`${display_id} is completed`, inspection);
  const stage = status === 'open' && date ? `is set for ${formatDay(date)}` : 'has begun';
  return open(`${display_id} ${stage}`, inspection);
}

export const FINDINGS: Record<MoveInStep, (facts: Facts) => Finding> = {
  screened: screening,
  pass_checked: passCheck,
  signed: signing,
  stamp_duty: stamping,
  first_payment: payment,
  inspection: inspecting,
  keys: () => open('Keys, access cards and door codes'),
};

/** The records decide each step that they can. A tick closes a step that they leave open. */
export function checklistOf(facts: Facts, today: Day): MoveInChecklist {
  const steps = MOVE_IN_STEPS.map((step): ChecklistStep => {
    const found = FINDINGS[step](facts);
    const tick = found.status === 'open' && facts.ticks.find((one) => one.step === step);
    return tick
      ? { ...found, ...tick, status: 'done' }
      : { step, ...found, ticked_by: null, ticked_at: null };
  });

  const { renews_id, cancelled_on, start_date, end_date } = facts.tenancy;
  const isOver = Boolean(cancelled_on) || (end_date !== null && end_date < today);
  return {
    is_current: !renews_id && !isOver && addDays(start_date, CURRENT_DAYS) >= today,
    is_complete: steps.every(({ status }) => status !== 'open'),
    ...dutyOf(facts),
    steps,
  };
}
