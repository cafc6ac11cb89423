import { test as base, expect } from '@playwright/test';
import { Api } from './api.js';
import { Product } from './product.js';

interface Fixtures {
  api: Api;
  failOnPageErrors: void;
}

export const test = base.extend<Fixtures, { product: Product }>({
  product: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const product = await Product.launch();
      await use(product);
      await product.remove();
    },
    { scope: 'worker', timeout: 600_000 },
  ],

  baseURL: ({ product }, use) => use(product.url),

  /** Every test starts with no properties, and so with no rooms. */
  api: [
    async ({ product }, use) => {
      const api = new Api(product.url);
      await api.signIn();
      for (const { id } of await api.list('properties')) {
        await api.send('DELETE', `properties/${id}`);
      }
      await use(api);
    },
    { auto: true },
  ],

  /** Fails any test in which a page throws or breaks the content security policy. */
  failOnPageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (event) => errors.push(String(event.error().stack)));
      context.on('console', (message) => {
        // React reports what its error boundaries catch on the console.
        const isError = /^(Policy violation|\w*Error:)/.test(message.text());
        if (message.type() === 'error' && isError) errors.push(message.text());
      });
      await context.addInitScript(() => {
        document.addEventListener('securitypolicyviolation', (event) => {
          console.error(`Policy violation: ${event.violatedDirective} in ${event.sourceFile}`);
        });
      });
      await use();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/**
 * For a file that posts money, which can never be deleted. Playwright starts a new worker for tests
 * whose worker fixtures are defined anew.
 */
export function testWithOwnProduct() {
  return test.extend({
    product: [({ product }, use) => use(product), { scope: 'worker' }],
  });
}

export { expect };
