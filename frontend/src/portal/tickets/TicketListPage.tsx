import { dayInSingapore, formatDay } from '../../../../common/calendar';
import type { PortalHome, PortalTicketSummary } from '../../api/generated/types';
import { runningAccountsOf } from '../shared/accounts';
import { Icon } from '../shared/Icon';
import { Loaded } from '../shared/Loaded';
import { Link } from '../shared/navigation';
import { Badge, Empty, Page } from '../shared/Page';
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
      <Loaded from={useData<PortalTicketSummary[]>('tickets')}>
        {(tickets) =>
          tickets.length === 0 ? (
            <Empty icon="problems">You have not reported anything.</Empty>
          ) : (
            <ul className="card rows">
              {tickets.map(({ id, title, ticket_number, reported_at, status, has_reply }) => (
                <li key={id}>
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
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
