import { formatDollars, toCents } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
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
  useInputPeriod,
} from '../../portfolio/lease-terms/term-inputs';
import { ExcessDepositInput } from './ExcessDepositInput';
import { RentDifferences } from './RentDifferences';

const Input = inputFor('TenancyTerms');

const TERMS = ['start_date', 'end_date', 'monthly_rent', 'bill_from'] as const;

/** Appears once the typed rent or dates differ from the saved ones. */
function CorrectionPreview({ tenancy }: { tenancy: Tenancy }) {
  const period = useInputPeriod('');
  const monthly_rent = useInputValue<number>('monthly_rent');
  const bill_from = useInputDay('bill_from');

  const terms =
    period && monthly_rent
      ? { start_date: period.start, end_date: period.end, monthly_rent, bill_from }
      : null;
  const isChanged = terms && TERMS.some((name) => terms[name] !== tenancy[name]);
  return <RentDifferences tenancyId={tenancy.id} terms={isChanged ? terms : null} />;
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
  /** The tenancy that is being corrected. */
  saved?: Tenancy;
  /** Keeps the utilities and the furnishing out of a fold. */
  showsInclusions?: boolean;
}

/** The terms on which a room is let: first those that a move-in needs, and the rest in folds. */
export function TermsInputs({ prefix = '', startHint, saved, showsInclusions }: TermsInputsProps) {
  const locked = saved?.money_posted;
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
      <PeriodInputs prefix={prefix} startHint={startHint} />
      {saved?.money_posted && <CorrectionPreview tenancy={saved} />}
      <DepositInputs prefix={prefix} locked={locked} />
      {saved && !locked && saved.deposit_held > 0 && <LoweredDeposit tenancy={saved} />}
      {/* A deposit that has been paid is an entry in the books. */}
      {hasPermission('post') && (
        <Input prefix={prefix} source="deposit_paid_date" readOnly={locked} />
      )}
      <Input prefix={prefix} source="occupants_number" />
      <InputRow>
        <Input prefix={prefix} source="payment_day" />
        <Input prefix={prefix} source="payment_method" />
      </InputRow>
      <Input
        prefix={prefix}
        source="minor_repair_cap"
        hint="The most that the tenant pays of one repair. Without it, they pay nothing"
      />
      <BillFromInput prefix={prefix} />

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
