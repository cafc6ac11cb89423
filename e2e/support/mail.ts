import { MAIL_FROM, startMailServer } from '../../backend/test/mail-server.js';
import { test } from './fixtures.js';

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;

/** Like `testWithOwnProduct`, but the product sends email to `mail`, which keeps it for the whole file. */
export function testWithMail() {
  return test.extend<object, { mail: MailServer }>({
    mail: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const mail = await startMailServer();
        await use(mail);
        await mail.stop();
      },
      { scope: 'worker' },
    ],

    product: [
      async ({ product, mail }, use) => {
        // Its address, which the links in its emails need, is known only once it has started.
        await product.restart({ SMTP_URL: mail.url, MAIL_FROM, PUBLIC_URL: product.url });
        await use(product);
      },
      { scope: 'worker', timeout: 600_000 },
    ],
  });
}
