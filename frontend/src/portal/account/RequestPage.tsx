import { useState } from 'react';
import { dayInSingapore, formatDay } from '../../../../common/calendar';
import type { PortalAccount, PortalHome, PortalRequest } from '../../api/generated/types';
import { placeOf } from '../shared/accounts';
import { Field, Form } from '../shared/Form';
import { Link } from '../shared/navigation';
import { Page } from '../shared/Page';
import { useForm } from '../shared/use-form';

export const REQUESTS = {
  renewal: {
    title: 'Ask to Renew',
    caution:
      'This is a request. Your tenancy is renewed only once the office has confirmed the dates and the rent with you.',
    dayLabel: 'Stay until (optional)',
    submitLabel: 'Send Request',
    made: 'asked to renew',
  },
  notice: {
    title: 'Give Notice',
    caution:
      'This is a request. The office will check the notice period in your agreement, and confirm your last day with you.',
    dayLabel: 'Last day',
    submitLabel: 'Send Notice',
    made: 'gave notice',
  },
};

export const describeRequest = ({ kind, date, author }: PortalRequest, home: PortalHome) =>
  `${author === home.tenant_name ? 'You' : author} ${REQUESTS[kind].made} on ${formatDay(date)}. Nothing changes until the office confirms it with you.`;

interface RequestPageProps {
  kind: PortalRequest['kind'];
  home: PortalHome;
  account: PortalAccount;
}

export function RequestPage({ kind, home, account }: RequestPageProps) {
  const { title, caution, dayLabel, submitLabel } = REQUESTS[kind];
  const form = useForm(home, `${kind}.${account.id}`);
  const [updated, setUpdated] = useState<PortalAccount>();
  const request = (updated ?? account).open_requests.find((open) => open.kind === kind);

  if (request || account.is_former) {
    return (
      <Page key="done" title={request ? 'We have your request' : title}>
        <p className="card">
          {request ? describeRequest(request, home) : 'Your tenancy has ended.'}
        </p>
        <Link className="button" to="">
          Back to Home
        </Link>
      </Page>
    );
  }

  function send() {
    const { end_date, message } = form.values;
    const body = { kind, tenancy_id: account.id, end_date: end_date || null, message };
    form.send('requests', body, setUpdated);
  }

  return (
    <Page title={title} back={{ to: '', label: 'Home' }}>
      <p className="muted">
        {placeOf(account)}
        {account.end_date && `. Your tenancy runs until ${formatDay(account.end_date)}.`}
      </p>
      <div className="card">
        <Form state={form} submitLabel={submitLabel} onSubmit={send}>
          <p className="note">{caution}</p>
          <Field
            label={dayLabel}
            type="date"
            min={dayInSingapore()}
            required={kind === 'notice'}
            {...form.field('end_date')}
          />
          <Field
            label="Message (optional)"
            as="textarea"
            maxLength={1000}
            {...form.field('message')}
          />
        </Form>
      </div>
    </Page>
  );
}
