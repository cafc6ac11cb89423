import { type ChangeEvent, useEffect, useId, useRef, useState } from 'react';
import { dayInSingapore } from '../../../common/calendar';
import { MAX_ENQUIRY_MESSAGE } from '../../../common/listing';
import type { ListedRoom } from '../api/generated/types';
import { ApiError } from '../api/request';
import { Field, Form } from '../portal/shared/Form';
import { Icon } from '../portal/shared/Icon';
import { useAction } from '../portal/shared/use-action';
import { callListing } from './api';
import { describeRoom } from './wording';

export type Draft = Partial<Record<string, string>>;

const ROOM_IS_GONE =
  'That room is no longer available, so this was not sent. Send it again to ask about other rooms.';

interface EnquiryDialogProps {
  room?: ListedRoom;
  operatorName: string | null;
  /** The page keeps what was typed, so that closing the dialog or choosing another room loses nothing. */
  draft: Draft;
  onDraft: (draft: Draft) => void;
  onClose: () => void;
}

export function EnquiryDialog({
  operatorName,
  draft,
  onDraft,
  onClose,
  ...props
}: EnquiryDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [room, setRoom] = useState(props.room);
  const [isSent, setSent] = useState(false);
  const { isBusy, error, run } = useAction();
  const close = () => dialog.current?.close();

  useEffect(() => dialog.current?.showModal(), []);
  // On a phone, the field at fault may be far above the button.
  useEffect(
    () => dialog.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(),
    [error],
  );

  const field = (name: string) => ({
    name,
    value: draft[name] ?? '',
    error: error instanceof ApiError ? error.fieldErrors[name] : undefined,
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      onDraft({ ...draft, [name]: target.value }),
  });

  async function send() {
    const budget = draft.budget ? Number(draft.budget) : null;
    try {
      await callListing('enquiries', { ...draft, budget, room_id: room?.id });
      setSent(true);
    } catch (failure) {
      if (!(failure instanceof ApiError && failure.fieldErrors.room_id)) throw failure;
      setRoom(undefined);
      throw new ApiError(ROOM_IS_GONE, failure.status);
    }
  }

  return (
    <dialog ref={dialog} className="enquiry" aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>
          {isSent ? 'Thank you' : room ? 'Enquire about this room' : 'Tell us what you need'}
        </h2>
        <button className="text-button" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      {isSent ? (
        <div className="stack">
          <p role="status">Your enquiry has reached us. We will be in touch.</p>
          <button className="button" ref={(button) => button?.focus()} onClick={close}>
            Back to the Rooms
          </button>
        </div>
      ) : (
        <Form state={{ isBusy, error }} submitLabel="Send Enquiry" onSubmit={() => run(send)}>
          {room && <p className="note">{describeRoom(room)}</p>}
          <Field
            label="Your name"
            required
            maxLength={100}
            autoComplete="name"
            {...field('name')}
          />
          <div className="pair">
            <Field
              label="Email"
              type="email"
              autoComplete="email"
              hint="An email or a phone is enough"
              {...field('email')}
            />
            <Field label="Phone" type="tel" autoComplete="tel" {...field('phone')} />
          </div>
          <div className="pair">
            <Field
              label="Move-in date"
              type="date"
              min={dayInSingapore()}
              {...field('move_in_date')}
            />
            <Field
              label="Monthly budget (S$)"
              type="number"
              min={1}
              step="any"
              inputMode="decimal"
              {...field('budget')}
            />
          </div>
          <Field
            label="Moving in with someone? Their name"
            maxLength={100}
            autoComplete="off"
            {...field('partner_name')}
          />
          <Field
            label="Message"
            as="textarea"
            maxLength={MAX_ENQUIRY_MESSAGE}
            {...field('message')}
          />
          <small>
            {operatorName ?? 'We'} will keep these details to answer you and to arrange a room.
          </small>
        </Form>
      )}
    </dialog>
  );
}
