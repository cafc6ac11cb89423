import type { Browser } from '@playwright/test';
import type { Api } from './api.js';
import { signIn } from './steps.js';

let added = 0;

export async function addAccount(api: Api, name: string, role: string) {
  const account = { email: `colleague${++added}@example.com`, password: 'a long test password' };
  await api.send('POST', 'staff', { ...account, name, role });
  return account;
}

/** A page of somebody who is signed in, in a browser context of their own. */
export async function signedInPage(browser: Browser, account: { email: string; password: string }) {
  const page = await (await browser.newContext()).newPage();
  await signIn(page, account);
  return page;
}
