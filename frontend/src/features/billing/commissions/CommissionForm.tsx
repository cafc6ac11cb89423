import { dayInSingapore } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { inputFor } from '../../../records/form/FieldInput';
import { RecordDialog } from '../../../records/form/RecordDialog';
import { usePickedRecord } from '../../../records/form/RecordPicker';
import type { FormProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';
import { useSuggestion } from '../../../ui/form/suggestions';
import { usualCommission } from './usual-commission';

const Input = inputFor('CreateCommission');
const KNOWN_AGENTS = { noMatch: 'No agents found. Add them under Contacts first.' };

function AmountInput() {
  const tenancy = usePickedRecord('tenancies', 'tenancy_id');
  const usual = tenancy ? usualCommission(tenancy) : null;
  useSuggestion('amount', usual, { keepsSaved: true });
  const hint = usual !== null && (
    <SuggestionHint source="amount" value={usual} shown={formatDollars(usual)}>
      The custom is half a month's rent per lease year.
    </SuggestionHint>
  );
  return (
    <Input
      source="amount"
      hint={tenancy?.rolling ? 'A rolling tenancy has no term to suggest it from' : hint}
    />
  );
}

export default function CommissionForm(props: FormProps<'commissions'>) {
  return (
    <RecordDialog {...props} blank={{ date: dayInSingapore() }}>
      <FormSection title="Commission Details">
        {!props.record && <Input source="tenancy_id" fullWidth />}
        <Input source="agent_id" picker={KNOWN_AGENTS} />
        <AmountInput />
        <Input source="date" hint="It is a cost of that month, once approved" />
        <Input source="description" />
      </FormSection>
    </RecordDialog>
  );
}
