import { createProperty } from '../test/api.js';
import { hasStopped, query } from '../test/embedded.js';
import { cleanUp, launch, runCli, startProduct, temporaryFolder, until } from '../test/launcher.js';

afterEach(cleanUp);

const CODES = 'select property_code from properties';

it('prints one connection string, with the server running or not, until asked for another', async () => {
  const env = { DATA_DIR: temporaryFolder() };
  const product = await startProduct(env);
  await createProperty(product.url, 'MC');

  const { code, stdout } = await runCli(['reporting-login'], env);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^postgres:\/\/roomledger_reporting:\w+@127\.0\.0\.1:\d+\/roomledger\n$/);
  const url = stdout.trim();
  expect(await query(url, CODES)).toEqual([{ property_code: 'MC' }]);
  await product.stop();

  const keepOpen = launch(['reporting-login', '--keep-open'], env);
  expect(await until(() => keepOpen.stdout)).toBe(stdout);
  expect(await query(url, CODES)).toEqual([{ property_code: 'MC' }]);

  const renewed = await runCli(['reporting-login', '--new-password'], env);
  expect(await query(renewed.stdout.trim(), CODES)).toHaveLength(1);
  await expect(query(url, CODES)).rejects.toThrow('password authentication failed');

  expect(await keepOpen.stop('SIGINT')).toBe(0);
  expect(hasStopped(env.DATA_DIR)).toBe(true);
});
