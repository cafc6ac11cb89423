import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runCli } from '../test/launcher.js';

describe('the command line', () => {
  it('lists its commands and settings', async () => {
    const { code, stdout } = await runCli(['start', '--help']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/start[^]*verify[^]*rebuild[^]*reset-password EMAIL[^]*DATA_DIR/);
  });

  it("shows the package's version", async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect((await runCli(['--version'])).stdout).toBe(`${version}\n`);
  });

  it.each([
    [['constructor'], 'There is no command "constructor"'],
    [['reset-password'], 'Usage: roomledger reset-password EMAIL'],
    [['verify', 'now'], 'Usage: roomledger verify'],
  ])('refuses %j', async (args, message) => {
    expect(await runCli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  it.each(['18.20.4', '20.18.3', '22.11.0'])('refuses Node.js %s', async (version) => {
    const pretend = `Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    const NODE_OPTIONS = `--import=data:text/javascript,${pretend}`;

    expect(await runCli(['help'], { NODE_OPTIONS })).toEqual({
      code: 1,
      stdout: '',
      stderr: `Roomledger needs Node.js 20.19, 22.12 or newer, and this is ${version}.\n`,
    });
  });
});
