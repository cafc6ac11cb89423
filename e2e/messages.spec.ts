import type { Page } from '@playwright/test';
import { linkIn, smtpReply } from '../backend/test/mail-server.js';
import { DESKTOP, displaysFor, expectAccessible, PHONE } from './support/accessibility.js';
import type { Api } from './support/api.js';
import { addAccount } from './support/colleague.js';
import { formatDay, inDays } from './support/days.js';
import { expect } from './support/fixtures.js';
import { testWithMail } from './support/mail.js';
import { button, card, expectToast, fact, fill, group, input, rows, startSession, tab } from './support/steps.js';

// Money cannot be deleted, so each test adds a house of its own and none clears the last one away.
const test = testWithMail().extend({
  api: [
    async ({ product }, use) => {
      const api = new Api(product.url);
      await api.signIn();
      await use(api);
    },
    { auto: true },
  ],
});
