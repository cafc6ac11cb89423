import type { PortalHome, PortalTicket } from '../../api/generated/types';
import { hasStatus } from '../../api/request';
import { formatInstant } from '../../ui/format';
import { explain } from '../shared/api';
import { ErrorMessage, Field, Form } from '../shared/Form';
import { Loaded } from '../shared/Loaded';
import { useOperator } from '../shared/operator';
import { Badge, Page } from '../shared/Page';
import { useData } from '../shared/use-data';
import { useForm } from '../shared/use-form';
import { AddPhoto, Preview, SentPhoto } from './photos';
import type { Uploads } from './use-uploads';
import { BACK_TO_LIST, CATEGORIES, STATUSES } from './wording';

/** A new photo is ready within moments, and a reply is in no such hurry. */
const pollMs = (ticket?: PortalTicket) =>
  ticket?.photos.some((photo) => photo.processing_status === 'pending') ? 1500 : 20_000;

export function TicketPage({
  id,
  home,
  uploads,
}: {
  id: string;
  home: PortalHome;
  uploads: Uploads;
}) {
  const loading = useData(`tickets/${id}`, { version: uploads.sentCount, pollMs });
  const ticket = loading.data;

  return (
    <Page title={ticket?.title ?? 'Problem'} back={BACK_TO_LIST}>
      <Loaded from={loading} />
      {ticket && (
        <>
          <div className="card stack">
            <p className="status">
              <Badge {...STATUSES[ticket.status]} /> {STATUSES[ticket.status].meaning}
            </p>
            {ticket.description && <p className="written">{ticket.description}</p>}
            <small>
              {ticket.ticket_number} · {CATEGORIES[ticket.category]} ·{' '}
              {formatInstant(ticket.reported_at)}
            </small>
            <Photos ticket={ticket} uploads={uploads} />
          </div>
          <Conversation ticket={ticket} home={home} onReplied={loading.show} />
        </>
      )}
    </Page>
  );
}

function Photos({ ticket: { id, photos }, uploads }: { ticket: PortalTicket; uploads: Uploads }) {
  const unsent = uploads.of(id);
  const kept = photos.filter((photo) => photo.processing_status !== 'rejected');

  return (
    <>
      <ul className="photos">
        {photos.map((photo, index) => (
          <li key={photo.id}>
            <SentPhoto photo={photo} alt={`Photo ${index + 1}`} />
          </li>
        ))}
        {unsent.map((upload) => (
          <li key={upload.id}>
            <Preview file={upload.file} />
            <Badge
              tone={upload.error ? 'red' : 'grey'}
              label={upload.error ? 'Not sent' : 'Sending…'}
            />
          </li>
        ))}
      </ul>
      {unsent
        .filter(({ error }) => error)
        .map((upload) => (
          <div key={upload.id} role="group" aria-label={upload.file.name}>
            <ErrorMessage
              error={`We have your report, but ${upload.file.name} was not sent. ${explain(upload.error)}`}
            />
            {!hasStatus(upload.error, 413, 415) && (
              <button className="text-button" onClick={() => uploads.retry(upload)}>
                Try Again
              </button>
            )}
            <button className="text-button" onClick={() => uploads.remove(upload.id)}>
              Remove
            </button>
          </div>
        ))}
      <AddPhoto count={kept.length + unsent.length} onAdd={(files) => uploads.add(id, files)} />
    </>
  );
}

interface ConversationProps {
  ticket: PortalTicket;
  home: PortalHome;
  onReplied: (ticket: PortalTicket) => void;
}

function Conversation({ ticket: { id, comments }, home, onReplied }: ConversationProps) {
  const office = useOperator()?.name ?? 'The office';
  const form = useForm(home, `reply.${id}`);

  return (
    <section className="card stack">
      <h2>Conversation</h2>
      <div className="conversation" role="log" aria-label="Conversation">
        {comments.length === 0 && <p className="muted">No replies yet.</p>}
        {comments.map(({ id, text, author, is_own, written_at }) => (
          <div key={id} className={is_own ? 'own' : undefined}>
            <strong>{is_own ? 'You' : (author ?? office)}</strong>
            <p className="written">{text}</p>
            <small>{formatInstant(written_at)}</small>
          </div>
        ))}
      </div>
      <Form
        state={form}
        submitLabel="Send Reply"
        onSubmit={() => form.send(`tickets/${id}/comments`, form.values, onReplied)}
      >
        <Field label="Your reply" as="textarea" required maxLength={5000} {...form.field('text')} />
      </Form>
    </section>
  );
}
