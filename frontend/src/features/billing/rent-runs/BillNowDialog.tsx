import { Alert, Box, Button, Card, DialogActions, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { formatDay, later } from '../../../../../common/calendar';
import { formatMonth } from '../../../../../common/months';
import type { RunPreview, ScheduledInvoice, Tenancy } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import { PdfButton } from '../../../records/buttons/PdfButton';
import { thisMonth } from '../../../records/list/months';
import { LoadFailure } from '../../../records/LoadFailure';
import { Amount } from '../../../ui/Amount';
import { CardNote } from '../../../ui/cards/DetailCard';
import { toChoices } from '../../../ui/choices';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../../ui/dialogs/TaskDialog';
import { formatCount } from '../../../ui/format';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';
import { tenantNames } from '../../leasing/tenancies/tenancy';
import { invoicesToCome, LineList, useSchedule } from '../shared/schedule';
import { MonthSelect } from './MonthSelect';
import { LateNotice, SkippedNotice } from './run-summary';
import { useRentRun } from './use-rent-run';

const MONTHS_OFFERED = 12;

interface InvoiceSummaryProps {
  title: string;
  invoice: Pick<ScheduledInvoice, 'due_date' | 'amount'>;
  lines: Parameters<typeof LineList>[0]['lines'];
  children?: ReactNode;
}

function InvoiceSummary({ title, invoice, lines, children }: InvoiceSummaryProps) {
  return (
    <Card
      role="group"
      aria-label={title}
      sx={{ display: 'grid', gap: 0.75, p: 2, typography: 'body1' }}
    >
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
        <div>
          <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
          <SecondaryText>Due {formatDay(invoice.due_date)}</SecondaryText>
        </div>
        <Amount dollars={invoice.amount} strong />
      </Box>
      <LineList lines={lines} />
      {children}
    </Card>
  );
}

function PlannedInvoices({ plan, toCome }: { plan: RunPreview; toCome: ScheduledInvoice[] }) {
  return (
    <>
      <SkippedNotice contracts={plan.passed_over} />
      {plan.count === 0 && (
        <Alert severity="info">There is nothing to bill through {formatMonth(plan.month)}.</Alert>
      )}
      {plan.earlier_count > 0 && (
        <Alert severity="warning" role="note">
          This includes {formatCount(plan.earlier_count, 'invoice')} for earlier months. If those
          were billed elsewhere, first set Bill From on the tenancy.
        </Alert>
      )}
      <LateNotice count={plan.late_count} />
      {plan.invoices.map((item, index) => {
        // A run's preview has only each invoice's total. The schedule has its lines.
        const same = toCome.find(
          ({ month, amount }) => month === item.month && amount === item.amount,
        );
        const title = formatMonth(item.month);
        return (
          <InvoiceSummary key={index} title={title} invoice={item} lines={same?.lines ?? [item]} />
        );
      })}
      {plan.count > 1 && <Totals lines={[['Total', plan.total]]} />}
    </>
  );
}

function IssuedInvoices({ runId }: { runId: string }) {
  const { data, error, refetch } = useAllRecords(
    'invoices',
    { run_id: runId },
    { sortBy: 'invoice_number' },
  );
  if (!data) return error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />;

  return data.map(({ id, invoice_number, due_date, total, lines }) => (
    <InvoiceSummary
      key={id}
      title={invoice_number}
      invoice={{ due_date, amount: total }}
      lines={lines}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        <PdfButton path={`invoices/${id}/pdf`} size="small" />
        <LinkButton to={pathTo('invoices', id)} size="small">
          View Invoice
        </LinkButton>
      </Box>
    </InvoiceSummary>
  ));
}

function BillNow({ tenancy, toCome }: { tenancy: Tenancy; toCome: ScheduledInvoice[] }) {
  const closeDialog = useCloseDialog();
  const [suggested] = useState(() => later(toCome[0]?.month ?? '', thisMonth()));
  const [month, setMonth] = useState(suggested);
  const { run, preview } = useRentRun(month, tenancy.id);
  const plan = preview.data;
  const error = run.error ?? preview.error;
  const close = run.isPending ? undefined : closeDialog;

  const unbilled = toCome.slice(0, MONTHS_OFFERED).map((one) => one.month);
  const months = [...new Set([...unbilled, suggested, month])].sort();

  const result = run.data && (
    <>
      <Typography role="status">
        {run.data.count > 0
          ? `${formatCount(run.data.count, 'invoice')} issued.`
          : 'It has been billed meanwhile, so nothing was issued.'}
      </Typography>
      {run.data.count > 0 && <IssuedInvoices runId={run.data.id} />}
    </>
  );
  const form = (
    <>
      <Typography color="textSecondary">
        This bills {tenantNames(tenancy)} alone, through the month that you choose. The next rent
        run skips what it has billed.
      </Typography>
      <MonthSelect month={month} choices={toChoices(months, formatMonth)} onChange={setMonth} />
      {error && <Alert severity="error">{messageOf(error)}</Alert>}
      {plan && <PlannedInvoices plan={plan} toCome={toCome} />}
      {preview.isPending && <CardNote>Working out what is due...</CardNote>}
    </>
  );
  const issueLabel = plan && plan.count > 1 ? `Issue ${plan.count} Invoices` : 'Issue Invoice';

  return (
    <TaskDialog
      narrow
      title={`Bill Now · ${tenancy.tenancy_id}`}
      body={result ?? form}
      onClose={close}
    >
      <DialogActions>
        {!run.data && (
          <Button variant="outlined" color="inherit" disabled={run.isPending} onClick={close}>
            Cancel
          </Button>
        )}
        {run.data ? (
          <Button key="done" autoFocus variant="contained" onClick={close}>
            Done
          </Button>
        ) : (
          <Button
            variant="contained"
            disabled={run.isPending || !plan?.count}
            onClick={() => run.mutate()}
          >
            {run.isPending ? 'Issuing...' : issueLabel}
          </Button>
        )}
      </DialogActions>
    </TaskDialog>
  );
}

/** A rent run for one tenancy, as for a move-in. */
export default function BillNowDialog({ tenancy }: { tenancy: Tenancy }) {
  const { data, isPending } = useSchedule(tenancy.id);
  return !isPending && <BillNow tenancy={tenancy} toCome={data ? invoicesToCome(data) : []} />;
}
