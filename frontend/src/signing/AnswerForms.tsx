import { type ChangeEvent, useState } from 'react';
import type { Strokes } from '../../../common/signing';
import type { SigningState } from '../api/generated/types';
import { ApiError } from '../api/request';
import { Field, Form } from '../portal/shared/Form';
import { useAction } from '../portal/shared/use-action';
import { post } from './api';
import { SignaturePad } from './SignaturePad';

interface AnswerFormsProps {
  token: string;
  signerName: string;
  onAnswer: (view: SigningState) => void;
  /** The answer may have been recorded although its reply was lost, or the link may have ended. */
  onFailure: () => void;
}

function useAnswer(path: 'sign' | 'decline', { token, onAnswer, onFailure }: AnswerFormsProps) {
  const action = useAction();
  const [text, setText] = useState('');
  const errors = action.error instanceof ApiError ? action.error.fieldErrors : {};
  const onChange = ({ target }: ChangeEvent<{ value: string }>) => setText(target.value);

  const send = (values: object) =>
    action.run(async () => {
      try {
        onAnswer(await post<SigningState>(path, { token, ...values }));
        scrollTo(0, 0);
      } catch (error) {
        onFailure();
        throw error;
      }
    });
  return { action, errors, text, setText, onChange, send };
}

function SignForm(props: AnswerFormsProps) {
  const { action, errors, text: name, setText, onChange, send } = useAnswer('sign', props);
  const [strokes, setStrokes] = useState<Strokes>([]);

  /** Somebody who draws has signed by that, and need not type their name as well. */
  function draw(update: (drawn: Strokes) => Strokes) {
    setStrokes(update);
    setText((typed) => typed || props.signerName);
  }

  return (
    <Form state={action} submitLabel="Sign" onSubmit={() => send({ name, strokes })}>
      <h2>Your signature</h2>
      <Field
        label="Full name"
        hint="Type it, or draw your signature below"
        autoComplete="name"
        required
        maxLength={200}
        value={name}
        error={errors.name}
        onChange={onChange}
      />
      <div className="field pad-field">
        <div className="pad-heading">
          <span>Draw your signature</span>
          <button type="button" className="text-button" onClick={() => setStrokes([])}>
            Clear
          </button>
        </div>
        <SignaturePad strokes={strokes} onChange={draw} />
        {errors.strokes && <small className="danger">{errors.strokes}</small>}
      </div>
      <small>
        By choosing Sign you agree to this document, and to signing it electronically. Your name and
        signature, the time and your network address go on the copy that every signer gets.
      </small>
    </Form>
  );
}

function DeclineForm(props: AnswerFormsProps) {
  const { action, errors, text: reason, onChange, send } = useAnswer('decline', props);

  return (
    <Form state={action} submitLabel="Decline to Sign" onSubmit={() => send({ reason })}>
      <Field
        as="textarea"
        label="Reason (optional)"
        hint="Declining ends the signing for everybody"
        maxLength={500}
        value={reason}
        error={errors.reason}
        onChange={onChange}
      />
    </Form>
  );
}

export function AnswerForms(props: AnswerFormsProps) {
  return (
    <>
      <div className="card">
        <SignForm {...props} />
      </div>
      <details className="decline">
        <summary>I do not want to sign</summary>
        <DeclineForm {...props} />
      </details>
    </>
  );
}
