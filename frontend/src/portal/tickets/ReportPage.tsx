import { useState } from 'react';
import { MAX_TICKET_PHOTOS } from '../../../../common/portal';
import type { PortalHome, PortalTicket } from '../../api/generated/types';
import { placeOf, runningAccountsOf } from '../shared/accounts';
import { Field, Form } from '../shared/Form';
import { Icon } from '../shared/Icon';
import { navigate } from '../shared/navigation';
import { Page } from '../shared/Page';
import { useForm } from '../shared/use-form';
import { AddPhoto, Preview } from './photos';
import type { Uploads } from './use-uploads';
import { BACK_TO_LIST, CANNOT_REPORT, CATEGORIES } from './wording';

export function ReportPage({ home, uploads }: { home: PortalHome; uploads: Uploads }) {
  const accounts = runningAccountsOf(home);
  const form = useForm(home, 'report');
  const [photos, setPhotos] = useState<File[]>([]);
  const mayEnter = form.values.may_enter === 'true';

  /** The photos follow the report, so that one which fails cannot lose it. */
  function send() {
    const tenancy_id = accounts.length > 1 ? form.values.tenancy_id : accounts[0]?.id;
    const body = { ...form.values, tenancy_id, may_enter: mayEnter };
    form.send('tickets', body, ({ id }: PortalTicket) => {
      uploads.add(id, photos);
      navigate(`/tickets/${id}`, { replace: true });
    });
  }

  return (
    <Page title="Report a Problem" back={BACK_TO_LIST}>
      <div className="card">
        {accounts.length === 0 ? (
          CANNOT_REPORT
        ) : (
          <Form state={form} submitLabel="Send Report" onSubmit={send}>
            {accounts.length > 1 && (
              <Field label="Room" as="select" required {...form.field('tenancy_id')}>
                <option value="">Choose…</option>
                {accounts.map((account) => (
                  <option key={account.id} value={account.id}>
                    {placeOf(account)}
                  </option>
                ))}
              </Field>
            )}
            <Field
              label="What is wrong?"
              placeholder="The aircon is dripping"
              required
              maxLength={200}
              {...form.field('title')}
            />
            <Field label="Category" as="select" required {...form.field('category')}>
              <option value="">Choose…</option>
              {Object.entries(CATEGORIES).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Field>
            <Field
              label="Details (optional)"
              hint="Where it is, since when, and when you are at home"
              as="textarea"
              maxLength={5000}
              {...form.field('description')}
            />
            <fieldset className="field" disabled={form.isBusy}>
              <legend>Photos (up to {MAX_TICKET_PHOTOS})</legend>
              <ul className="photos">
                {photos.map((file, index) => (
                  <li key={index}>
                    <Preview file={file} />
                    <button
                      type="button"
                      className="remove"
                      aria-label={`Remove ${file.name}`}
                      onClick={() => setPhotos(photos.filter((other) => other !== file))}
                    >
                      <Icon name="close" />
                    </button>
                  </li>
                ))}
              </ul>
              <AddPhoto count={photos.length} onAdd={(files) => setPhotos([...photos, ...files])} />
            </fieldset>
            <label className="check">
              <input
                type="checkbox"
                checked={mayEnter}
                onChange={({ target }) => form.set('may_enter', String(target.checked))}
              />
              You may enter my room when I am out
            </label>
          </Form>
        )}
      </div>
    </Page>
  );
}
