import { eventually } from './eventstore/eventually.js';
import { MAIL_FROM, startMailServer } from './mail-server.js';
import { useService } from './service.js';

export const PUBLIC_URL = 'https://rooms.example.com';

const OPERATOR = {
  operator_name: 'Example Co-Living',
  operator_address: '1 Example Street',
  paynow_proxy: '202699999E',
};

export const mailSettings = (smtpUrl) => ({
  publicUrl: PUBLIC_URL,
  mail: { smtpUrl, from: { name: '', address: MAIL_FROM } },
});

/** Waits until nothing is queued. */
export const allSent = ({ admin }) =>
  eventually(async () => expect((await admin.read('mail')).queued).toBe(0));

/** A service that sends to a mail server of its own. `query` ends its `SMTP_URL`. Both are filled in before the tests run. */
export function useServiceWithMail({ query = '', ...overrides } = {}) {
  const mail = {} as Awaited<ReturnType<typeof startMailServer>>;
  beforeAll(async () => {
    Object.assign(mail, await startMailServer());
    Object.assign(overrides, mailSettings(mail.url + query));
  });
  const service = useService(overrides);
  beforeAll(() => service.admin.correct('settings', OPERATOR));
  afterEach(() => mail.behave());
  afterAll(() => mail.stop());

  return {
    service,
    mail,
    /** What an address has received, once nothing is queued. */
    async inboxOf(address) {
      await allSent(service);
      return mail.to(address);
    },
    send: (kind, records, more = {}) =>
      service.admin.create('messages/send', { kind, ids: records.map(({ id }) => id), ...more }),
    messagesAbout: ({ id }) => service.admin.list('messages', { filter: { entity_id: id } }),
  };
}
