import { putJson } from '../../../api/data-provider';
import type { Account } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';

const Input = inputFor('SetXeroCode');

function XeroCodeDialog({ account }: { account: Account }) {
  const { code, name, xero_code, own_xero_code } = account;
  const hint =
    xero_code && !own_xero_code
      ? `If left blank, ${xero_code} from Settings is used`
      : "The account's code in your Xero organisation";

  return (
    <FormDialog
      narrow
      title={`Xero Code for ${name}`}
      initialValues={{ xero_code: own_xero_code }}
      save={(values) => putJson(`accounts/${code}/xero-code`, values)}
      failureMessage="Failed to save the Xero code."
      successMessage={`${name} updated`}
    >
      <Input source="xero_code" hint={hint} autoFocus />
    </FormDialog>
  );
}

export function XeroCodeButton({ account }: { account: Account }) {
  return (
    <ActionButton
      action="edit"
      resource="accounts"
      variant="text"
      color="primary"
      size="small"
      startIcon={null}
      aria-label={`Set Xero Code of ${account.name}`}
      dialog={<XeroCodeDialog account={account} />}
      sx={{ my: -0.5, whiteSpace: 'nowrap' }}
    >
      Set Xero Code
    </ActionButton>
  );
}
