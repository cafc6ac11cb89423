import { Client } from '../../backend/test/client.js';
import { setUpTwoFactor } from '../../backend/test/two-factor.js';
import { createProperty, propertyCodes, signIn } from '../test/api.js';
import { connectionUrl, hasStopped, query } from '../test/embedded.js';
import { ADMIN, cleanUp, runCli, startProduct, temporaryFolder } from '../test/launcher.js';

afterEach(cleanUp);

describe('maintenance commands', () => {
  it('find and repair a damaged read table while the server runs', async () => {
    const env = { DATA_DIR: temporaryFolder() };
    const product = await startProduct(env);
    await createProperty(product.url, 'MC');
    await query(connectionUrl(env.DATA_DIR), "update properties set property_code = 'BAD'");

    expect(await runCli(['verify'], env)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('differ from the log'),
    });
    expect((await runCli(['rebuild'], env)).code).toBe(0);
    expect((await runCli(['verify'], env)).code).toBe(0);
    expect(await propertyCodes(product.url)).toEqual(['MC']);
  });

  it('start PostgreSQL for the duration when the server is stopped, and reset both factors', async () => {
    const env = { DATA_DIR: temporaryFolder(), LOG_LEVEL: undefined };
    const product = await startProduct(env);
    await setUpTwoFactor(await new Client(product.url).signIn(ADMIN), ADMIN.password);
    await product.stop();

    const [reset, unknown] = await Promise.all([
      runCli(['reset-password', ADMIN.email], env),
      runCli(['reset-password', 'nobody@example.com'], env),
    ]);
    expect(unknown).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^[^\n]+\n$/) });
    expect(reset.code).toBe(0);
    expect(hasStopped(env.DATA_DIR)).toBe(true);

    const printed =
      /^.* has a new password\.\n {2}Password: (\S+)\n.*two-factor sign-in is off.*\n$/;
    const [, password] = printed.exec(reset.stdout);
    const { url } = await startProduct(env);
    expect((await signIn(url, { ...ADMIN, password })).ok).toBe(true);
    expect((await signIn(url)).status).toBe(401);
  });
});
