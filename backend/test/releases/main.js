// `npm run release`. It runs the sources as the tests do, on a database that is thrown away.
import '@swc-node/register/esm-register';
import 'reflect-metadata';
import { withTestDatabase } from '../../../infra/tooling/test-database.js';

const args = process.argv.slice(2);
if (args.some((arg) => arg !== '--final')) {
  console.error('Usage: npm run release [-- --final]');
  process.exit(2);
}

const isRecorded = await withTestDatabase(async (url) => {
  process.env.TEST_DATABASE_URL = url;
  const { recordRelease } = await import('./record-release.ts');
  try {
    await recordRelease({ isFinal: args.includes('--final') });
    return true;
  } catch (error) {
    console.error(error.message);
    return false;
  }
});
process.exit(isRecorded ? 0 : 1);
