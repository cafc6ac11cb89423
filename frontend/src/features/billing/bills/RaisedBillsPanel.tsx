import { Alert } from '@mui/material';
import { formatMonth } from '../../../../../common/months';
import { counted } from '../../../../../common/terms';
import type { MoneyMovement } from '../../../api/generated/types';
import { useCommandPreview } from '../../../records/commands/CommandPreviewPanel';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { totalOf } from '../../../ui/money';
import { Totals } from '../../../ui/Totals';
import { SecondaryText } from '../../../ui/TwoLines';

/** One line for each month, since the bills of several closed months count in the same open one. */
function linesOf(bills: MoneyMovement[]): [string, number][] {
  return [...new Set(bills.map(({ month }) => month))].map((month) => [
    formatMonth(month),
    totalOf(
      bills.filter((bill) => bill.month === month),
      'amount',
    ),
  ]);
}

interface RaisedBillsPanelProps {
  /** The route of a command that sets up or changes a recurring bill. */
  path: string;
  body: object | null;
  children?: string;
}

/** The bills that saving would raise at once, for dates that have come already. */
export function RaisedBillsPanel({ path, body, children }: RaisedBillsPanelProps) {
  const preview = useCommandPreview(path, body);

  return (
    <ServerPreviewPanel title="What this will do" preview={preview}>
      {({ movements, warnings }) => (
        <>
          {movements.length === 0 ? (
            <div>No bill is raised now.</div>
          ) : (
            <Totals
              lines={[
                ...linesOf(movements),
                [`${counted(movements.length, 'bill')} raised now`, totalOf(movements, 'amount')],
              ]}
            />
          )}
          <SecondaryText>{children ?? 'Each later bill is raised on its date.'}</SecondaryText>
          {warnings.length > 0 && (
            <Alert severity="warning" role="note">
              {warnings.map((warning) => (
                <div key={warning}>{warning}.</div>
              ))}
            </Alert>
          )}
        </>
      )}
    </ServerPreviewPanel>
  );
}
