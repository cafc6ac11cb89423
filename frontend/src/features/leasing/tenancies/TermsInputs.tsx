import type { ReactNode } from 'react';
import { formatDollars, toCents } from '../../../../../common/money';
import { isAnniversary } from '../../../../../common/rent-periods';
import type { Tenancy } from '../../../api/generated/types';
import {
  CommandPreviewPanel,
  useCommandPreview,
} from '../../../records/commands/CommandPreviewPanel';
import { PreviewPanel } from '../../../records/commands/PreviewPanel';
import { inputFor } from '../../../records/form/FieldInput';
import { hasPermission } from '../../../records/registry/registry';
import { CollapsibleInputs } from '../../../ui/form/CollapsibleInputs';
import { InputRow } from '../../../ui/form/FormSection';
import { useInputDay, useInputValue } from '../../../ui/form/suggestions';
import { SecondaryText } from '../../../ui/TwoLines';
import {
  BillFromInput,
  DepositInputs,
  PeriodInputs,
  useInputCycle,
} from '../../portfolio/lease-terms/term-inputs';
import { BillingCycleInput, EndingInput, useIsRolling } from './BillingInputs';
import { ExcessDepositInput } from './ExcessDepositInput';
import { hasTerms } from './tenancy';
import { toTermsBody } from './tenancy-form';

const Input = inputFor('TenancyTerms');

/** Appears once the typed rent, dates or cycle differ from the saved ones. */
function CorrectionPreview({ tenancy }: { tenancy: Tenancy }) {
  const typed = {
    start_date: useInputDay('start_date') ?? undefined,
    end_date: useInputDay('end_date'),
    rolling: useIsRolling(),
    monthly_rent: useInputValue<number>('monthly_rent'),
    bill_from: useInputDay('bill_from'),
    billing_cycle: useInputValue<NonNullable<Tenancy['billing_cycle']>>('billing_cycle'),
    period_start_day: useInputValue<number>('period_start_day'),
  };
  const saved = { ...tenancy, rolling: Boolean(tenancy.rolling) };

  const isWhole = typed.start_date && typed.monthly_rent && (typed.rolling || typed.end_date);
  const names = Object.keys(typed) as (keyof typeof typed)[];
  const isChanged = names.some((name) => typed[name] !== saved[name]);
  const body = isWhole && isChanged ? toTermsBody(typed) : null;

  const preview = useCommandPreview(`tenancies/${tenancy.id}/correct`, body);
  return <CommandPreviewPanel preview={preview} balance={tenancy.account_balance} />;
}

/** Shown in the edit form when the typed values would lower the deposit that is held. */
function LoweredDeposit({ tenancy }: { tenancy: Tenancy }) {
  const { deposit_held } = tenancy;
  const deposit = useInputValue<number>('security_deposit') ?? 0;
  const paidDate = useInputDay('deposit_paid_date');

  if (paidDate || deposit === 0) {
    return <ExcessDepositInput excess={toCents(deposit_held) - toCents(deposit)} />;
  }
  return (
    <PreviewPanel title="Deposit">
      <SecondaryText>
        Without a paid date, the {formatDollars(deposit_held)} counts as never paid, and the deposit
        is billed with the next rent.
      </SecondaryText>
    </PreviewPanel>
  );
}

interface TermsInputsProps {
  prefix?: string;
  startHint?: string;
  rentHint?: ReactNode;
  /** The tenancy that is being corrected. */
  saved?: Tenancy;
  /** Keeps the utilities and the furnishing out of a fold. */
  showsInclusions?: boolean;
}

/** The terms on which a room is let: first those that a move-in needs, and the rest in folds. */
export function TermsInputs(props: TermsInputsProps) {
  const { prefix = '', startHint, rentHint, saved, showsInclusions } = props;
  const locked = saved?.money_posted;
  const cycle = useInputCycle(prefix);
  const isRolling = useIsRolling(prefix);
  const byAnniversary = isAnniversary({
    billing_cycle: useInputValue<string>(`${prefix}billing_cycle`),
  });
  const inclusions = (
    <>
      <Input prefix={prefix} source="utilities_included" />
      <Input prefix={prefix} source="utility_cap" />
      <Input prefix={prefix} source="furniture_included" />
      <Input prefix={prefix} source="furnishing_status" />
    </>
  );

  return (
    <>
      <PeriodInputs
        prefix={prefix}
        startHint={startHint}
        rentHint={rentHint}
        ending={<EndingInput prefix={prefix} />}
        hidesTerm={isRolling}
      />
      <BillingCycleInput prefix={prefix} terms={cycle} />
      <BillFromInput prefix={prefix} />
      {byAnniversary && (
        <CollapsibleInputs title="Period Start" detail="If not on the day of the start date">
          <Input
            prefix={prefix}
            source="period_start_day"
            hint="The day of the month, which a change of room keeps"
          />
        </CollapsibleInputs>
      )}
      {saved && hasTerms(saved) && <CorrectionPreview tenancy={saved} />}
      <DepositInputs prefix={prefix} locked={locked} />
      {saved && !locked && saved.deposit_held > 0 && <LoweredDeposit tenancy={saved} />}
      {/* A deposit that has been paid is an entry in the books. */}
      {hasPermission('post') && (
        <Input prefix={prefix} source="deposit_paid_date" readOnly={locked} />
      )}
      <Input prefix={prefix} source="occupants_number" />
      <InputRow>
        {!byAnniversary && <Input prefix={prefix} source="payment_day" />}
        <Input prefix={prefix} source="payment_method" />
      </InputRow>
      <Input
        prefix={prefix}
        source="minor_repair_cap"
        hint="The most that the tenant pays of one repair. Without it, they pay nothing"
      />

      {showsInclusions ? (
        inclusions
      ) : (
        <CollapsibleInputs
          title="Utilities & Furnishing"
          detail="What the rent includes, and the utility cap"
        >
          {inclusions}
        </CollapsibleInputs>
      )}

      <CollapsibleInputs title="Renewal" detail="Option, months and date">
        <InputRow>
          <Input prefix={prefix} source="renewal_option" />
          <Input prefix={prefix} source="renewal_months" />
        </InputRow>
        <Input prefix={prefix} source="renewal_date" />
      </CollapsibleInputs>

      <CollapsibleInputs
        title="Deposit Refund"
        detail={locked ? 'Filled in when the deposit is settled' : 'Amount, date and status'}
      >
        <InputRow>
          <Input prefix={prefix} source="deposit_refund_amount" readOnly={locked} />
          <Input prefix={prefix} source="deposit_refund_status" readOnly={locked} />
        </InputRow>
        <Input prefix={prefix} source="deposit_refund_date" readOnly={locked} />
        <Input prefix={prefix} source="deposit_refund_notes" fullWidth />
      </CollapsibleInputs>

      <CollapsibleInputs title="Termination" detail="Notice, penalty and dates">
        <Input prefix={prefix} source="termination_allowed" variant="select" />
        <Input prefix={prefix} source="termination_notice_days" />
        <Input prefix={prefix} source="termination_penalty_amount" />
        <Input prefix={prefix} source="termination_penalty_type" />
        <Input prefix={prefix} source="termination_requested_date" label="Requested Date" />
        <Input prefix={prefix} source="termination_approved_date" label="Approved Date" />
        <Input prefix={prefix} source="termination_notes" fullWidth />
      </CollapsibleInputs>
    </>
  );
}
