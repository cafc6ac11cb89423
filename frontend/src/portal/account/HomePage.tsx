import { formatDay, formatPeriod } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import { TENANT_REQUESTS } from '../../../../common/operations';
import type { PortalAccount, PortalHome } from '../../api/generated/types';
import { formatInstant } from '../../ui/format';
import { accountsOf, placeOf } from '../shared/accounts';
import { Loaded } from '../shared/Loaded';
import { Link } from '../shared/navigation';
import { Badge, Page } from '../shared/Page';
import type { Loading } from '../shared/use-data';
import { HowToPay } from './HowToPay';
import { describeRequest, REQUESTS } from './RequestPage';

export function HomePage({ home, account }: { home: PortalHome; account: Loading<PortalHome> }) {
  const { isLoading, readAt } = account;
  const freshness =
    isLoading || !readAt ? 'Checking for changes…' : `As at ${formatInstant(readAt)}`;

  return (
    <Page title="Home" heading={`Hello, ${home.tenant_name}`}>
      <Loaded from={account}>
        {() => (
          <>
            {home.other_accounts.length > 0 && (
              <p className="note">
                You have {accountsOf(home).length} accounts. Each has its own balance and reference,
                so pay each one separately.
              </p>
            )}
            {accountsOf(home).map((one) => (
              <section key={one.id} className="stack account" aria-label={placeOf(one)}>
                <Balance account={one} freshness={freshness} />
                {one.balance > 0 && <HowToPay account={one} />}
                <Tenancy account={one} home={home} />
              </section>
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function headlineOf({ balance, refund_due }: PortalAccount) {
  if (balance > 0) return { label: 'You owe', amount: balance };
  if (balance < 0) return { label: 'Nothing to pay. You are in credit by', amount: -balance };
  if (refund_due > 0) return { label: 'A refund is on its way to you', amount: refund_due };
  return { label: 'Nothing to pay', amount: 0 };
}

function Balance({ account, freshness }: { account: PortalAccount; freshness: string }) {
  const { balance, overdue, next_due_date, refund_due, itemised_since } = account;
  const { label, amount } = headlineOf(account);

  return (
    <div className={balance > 0 ? 'balance' : 'balance settled'}>
      <h2>{placeOf(account)}</h2>
      <p className="headline">
        {label} <strong>{formatDollars(amount)}</strong>
      </p>
      {balance > 0 && overdue > 0 && (
        <Badge tone="red" label={`${formatDollars(overdue)} is overdue`} />
      )}
      {balance > 0 && next_due_date && <p>Next due date: {formatDay(next_due_date)}</p>}
      {balance !== 0 && refund_due > 0 && (
        <p>A refund of {formatDollars(refund_due)} is on its way to you.</p>
      )}
      {overdue > 0 && itemised_since && (
        <p>
          Anything owed from before {formatDay(itemised_since)} is included. Ask the office about
          it.
        </p>
      )}
      <footer>
        <small>{freshness}</small>
        <Link to={`/statement/${account.id}`}>See Statement</Link>
      </footer>
    </div>
  );
}

function Tenancy({ account, home }: { account: PortalAccount; home: PortalHome }) {
  const { id, start_date, end_date, is_former, is_leaving, open_requests } = account;
  const offered = TENANT_REQUESTS.filter(
    (kind) =>
      !(is_leaving && kind === 'notice') && !open_requests.some((open) => open.kind === kind),
  );

  return (
    <div className="card stack">
      <h3>{is_former ? 'Your tenancy has ended' : 'Your tenancy'}</h3>
      <dl className="facts">
        {start_date && (
          <div>
            <dt>Term</dt>
            <dd>{formatPeriod({ start_date, end_date })}</dd>
          </div>
        )}
        <div>
          <dt>Deposit held</dt>
          <dd>{formatDollars(account.deposit_held)}</dd>
        </div>
        {account.refunded > 0 && (
          <div>
            <dt>Refunded so far</dt>
            <dd>{formatDollars(account.refunded)}</dd>
          </div>
        )}
        <div>
          <dt>Payment reference</dt>
          <dd>{account.payment_reference}</dd>
        </div>
      </dl>
      {is_leaving && !is_former && end_date && (
        <p className="note">Your notice is confirmed. Your last day is {formatDay(end_date)}.</p>
      )}
      {open_requests.map((request, index) => (
        <p key={index} className="note">
          {describeRequest(request, home)}
        </p>
      ))}
      {!is_former && offered.length > 0 && (
        <div className="buttons">
          {offered.map((kind) => (
            <Link key={kind} className="button button-quiet" to={`/${kind}/${id}`}>
              {REQUESTS[kind].title}
            </Link>
          ))}
        </div>
      )}
    </div>
  );
}
