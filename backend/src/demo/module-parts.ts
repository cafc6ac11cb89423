import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const MODULES = path.join(import.meta.dirname, '..', 'modules');

/** The exports of a module's `demo.ts` or `test-scenario.ts`. */
interface Part<Context> {
  default(context: Context): void | Promise<void>;
  /** Lower runs earlier. Parts without an order run last, by their paths. */
  order?: number;
}

/** Finds each `NAME.ts` and `NAME/index.ts` under the modules, and calls its default export. */
export async function runModuleParts<Context>(name: 'demo' | 'test-scenario', context: Context) {
  const pattern = new RegExp(`/${name}(/index)?\\.[jt]s$`);
  const urls = readdirSync(MODULES, { recursive: true, encoding: 'utf8' })
    .map((file) => pathToFileURL(path.join(MODULES, file)).href)
    .filter((url) => pattern.test(url));

  const parts: Part<Context>[] = [];
  for (const url of urls.sort()) parts.push((await import(url)) as Part<Context>);

  const orderOf = ({ order = Number.MAX_SAFE_INTEGER }: Part<Context>) => order;
  for (const part of parts.sort((a, b) => orderOf(a) - orderOf(b))) await part.default(context);
}
