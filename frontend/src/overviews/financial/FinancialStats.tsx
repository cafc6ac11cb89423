import Lock from '@mui/icons-material/LockOutlined';
import Payments from '@mui/icons-material/PaymentsOutlined';
import PendingActions from '@mui/icons-material/PendingActionsOutlined';
import TrendingUp from '@mui/icons-material/TrendingUpOutlined';
import { formatDollars } from '../../../../common/money';
import type { FinancialOverview } from '../../api/records';
import { pathToReport } from '../../reports/report';
import { asCount } from '../../shared/format';
import { Stats } from '../layout';
import { Stat } from '../Stat';

const tenancies = (count: number) => asCount(count, 'tenancy', 'tenancies') ?? '';
const accounts = (count: number) => asCount(count, 'account') ?? '';

export function FinancialStats({ overview }: { overview: FinancialOverview }) {
  const { month, months, arrears, deposits } = overview;
  const { billed = 0, collected = 0, income = 0, margin = 0 } = months.at(-1) ?? {};

  return (
    <Stats>
      <Stat
        label="Collected"
        value={formatDollars(collected)}
        note={`${formatDollars(billed)} billed`}
        icon={Payments}
        to={pathToReport('collected', month)}
      />
      <Stat
        label="Margin"
        value={formatDollars(margin)}
        note={`${formatDollars(income)} income`}
        icon={TrendingUp}
        to={pathToReport('property-margin', month)}
        isBad={margin < 0}
      />
      <Stat
        label="Overdue"
        value={formatDollars(arrears.overdue)}
        note={arrears.overdue ? `From ${accounts(arrears.overdue_accounts)}` : 'Nobody is late'}
        icon={PendingActions}
        to={pathToReport('aged-arrears', month, { age: 'overdue' })}
      />
      <Stat
        label="Deposits Held"
        value={formatDollars(deposits.held)}
        note={`For ${tenancies(deposits.tenancies)}`}
        icon={Lock}
        to={pathToReport('deposits-held', month)}
      />
    </Stats>
  );
}
