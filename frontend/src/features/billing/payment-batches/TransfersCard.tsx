import Close from '@mui/icons-material/Close';
import { Box, Button, IconButton, Tooltip } from '@mui/material';
import type { BankDetails, BatchTransfer, PaymentBatch } from '../../../api/generated/types';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { RecordLink } from '../../../records/links/RecordLink';
import { Amount } from '../../../ui/Amount';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { joinNonEmpty } from '../../../ui/format';
import { SecondaryText } from '../../../ui/TwoLines';
import { pathOf, TakeOutDialog, type BatchProps } from './batch-dialogs';

const describeAccount = (details: BankDetails) =>
  joinNonEmpty(
    ' · ',
    details.banking_bank_name,
    details.banking_bic,
    details.banking_account_number ?? 'No account number',
    details.banking_account_name,
  );

const row = { display: 'flex', alignItems: 'center', gap: 1 };
const grows = { display: 'flex', flexWrap: 'wrap', columnGap: 1, flex: 1, minWidth: 0 };

interface TransferProps {
  batch: PaymentBatch;
  transfer: BatchTransfer;
}

function Bills({ batch, transfer: { bills } }: TransferProps) {
  const openDialog = useOpenDialog();
  const mayTakeOut = batch.available_actions.includes('remove-bills') && bills.length > 1;

  return bills.map(({ id, bill_number, label, property_name, amount, is_reversed }) => (
    <Box key={id} sx={{ ...row, typography: 'body2', minHeight: 26 }}>
      <Box sx={grows}>
        <div>
          <RecordLink page="bills" id={id}>
            {bill_number}
          </RecordLink>
        </div>
        <div>
          {label} · {property_name}
        </div>
        {is_reversed && <Badge tone="orange">Payment Reversed</Badge>}
      </Box>
      {bills.length > 1 && <Amount dollars={amount} isVoid={is_reversed} />}
      {mayTakeOut && (
        <Tooltip title={`Take out ${bill_number}`}>
          <IconButton
            size="small"
            edge="end"
            onClick={() =>
              openDialog(<TakeOutDialog batch={batch} name={bill_number} billIds={[id]} />)
            }
          >
            <Close fontSize="inherit" />
          </IconButton>
        </Tooltip>
      )}
    </Box>
  ));
}

function TransferAction({ batch, transfer: { payee, bills } }: TransferProps) {
  const openDialog = useOpenDialog();

  if (batch.status === 'paid' && bills.some((bill) => !bill.is_reversed)) {
    const path = pathOf(batch, `remittance-advice?payee_id=${payee.id}`);
    return <PdfButton path={path} label="Advice" size="small" variant="text" />;
  }
  if (!batch.available_actions.includes('remove-bills')) return null;

  const billIds = bills.map((bill) => bill.id);
  return (
    <Button
      size="small"
      aria-label={`Take out ${payee.name}`}
      onClick={() => openDialog(<TakeOutDialog {...{ batch, billIds }} name={payee.name} />)}
    >
      Take Out
    </Button>
  );
}

const item = {
  display: 'grid',
  gap: 0.25,
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

function Transfer(props: TransferProps) {
  const { payee, flag, previous, amount } = props.transfer;

  return (
    <Box component="li" sx={item}>
      <Box sx={row}>
        <Box sx={{ ...grows, fontWeight: 550 }}>
          <div>
            <RecordLink page={payee.resource} id={payee.id}>
              {payee.name}
            </RecordLink>
          </div>
          {previous && <Badge tone="red">Bank Details Changed</Badge>}
          {flag === 'first_transfer' && <Badge tone="yellow">First Transfer</Badge>}
        </Box>
        <TransferAction {...props} />
        <Amount dollars={amount} strong />
      </Box>
      <SecondaryText>{describeAccount(props.transfer)}</SecondaryText>
      {previous && (
        <SecondaryText>
          {flag === 'details_changed' ? 'Last paid to' : 'Approved earlier'}:{' '}
          {describeAccount(previous)}
        </SecondaryText>
      )}
      <Bills {...props} />
    </Box>
  );
}

/** Changed bank details come first, since they are what an approver must not miss. */
export function TransfersCard({ batch, review }: BatchProps) {
  const transfers = [
    ...review.transfers.filter((one) => one.previous),
    ...review.transfers.filter((one) => !one.previous),
  ];

  return (
    <DetailCard title="Transfers" flush>
      <Box component="ul" sx={{ m: 0, p: 0, overflowWrap: 'anywhere' }}>
        {transfers.map((transfer) => (
          <Transfer key={transfer.payee.id} batch={batch} transfer={transfer} />
        ))}
      </Box>
    </DetailCard>
  );
}
