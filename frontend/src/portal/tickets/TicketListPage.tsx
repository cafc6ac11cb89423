import { dayInSingapore, formatDay } from '../../../../common/calendar';
import type { PortalHome, PortalTicketSummary } from '../../api/generated/types';
import { runningAccountsOf } from '../shared/accounts';
import { Icon } from '../shared/Icon';
import { Link } from '../shared/navigation';
import { Badge, Page } from '../shared/Page';
import { Rows } from '../shared/Rows';
import { useData } from '../shared/use-data';
import type { Uploads } from './use-uploads';
import { CANNOT_REPORT, STATUSES } from './wording';

export function TicketListPage({ home, uploads }: { home: PortalHome; uploads: Uploads }) {
  return (
    <Page title="Problems">
      {runningAccountsOf(home).length > 0 ? (
        <Link className="button" to="/tickets/new">
          Report a Problem
        </Link>
      ) : (
        <p className="note">{CANNOT_REPORT}</p>
      )}
      <Rows
        from={useData<PortalTicketSummary[]>('tickets')}
        icon="problems"
        empty="You have not reported anything."
      >
        {({ id, title, ticket_number, reported_at, status, has_reply }) => (
          <Link className="row" to={`/tickets/${id}`}>
            <span className="row-main">
              <strong>{title}</strong>
              <small>
                {ticket_number} · {formatDay(dayInSingapore(new Date(reported_at)))}
              </small>
              {has_reply && <small className="replied">We have replied</small>}
              {uploads.of(id).some(({ error }) => error) && (
                <small className="danger">A photo was not sent</small>
              )}
            </span>
            <Badge {...STATUSES[status]} />
            <Icon name="next" />
          </Link>
        )}
      </Rows>
    </Page>
  );
}
