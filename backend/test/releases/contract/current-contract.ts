import { parse } from 'csv-parse/sync';
import { COMMANDS } from '../../../../infra/cli/main.js';
import { readSettings } from '../../../../infra/cli/settings.js';
import { Lists } from '../../../src/platform/api/listing/lists.js';
import type { Client } from '../../client.js';
import type { Service } from '../../service.js';
import type { Contract, Offerings } from './contract.js';
import { contractOfApi } from './from-openapi.js';
import { reportingOfferings } from './from-reporting.js';

/** Headers are kept by name and not by position, since a new column may go between others. */
async function headersOf(client: Client, path: string) {
  const { status, content } = await client.download(path);
  if (status !== 200) throw new Error(`${path} got ${status}: ${content}`);

  const [headers] = parse(content, { bom: true, to: 1 });
  return { headers: { enum: headers } };
}

async function fileOfferings({ admin, app }: Service, api: Contract): Promise<Offerings> {
  const optionsOf = (route: string, parameter: string) =>
    api.offerings[route].takes[`path ${parameter}`].enum as string[];
  const offerings: Offerings = {};

  for (const list of app.get(Lists).names) {
    offerings[`export of ${list}`] = { gives: await headersOf(admin, `exports/${list}`) };
  }
  for (const report of optionsOf('/api/reports/{name}/export GET', 'name')) {
    offerings[`report ${report}`] = { gives: await headersOf(admin, `reports/${report}/export`) };
  }
  for (const list of optionsOf('/api/imports/{resource}/template GET', 'resource')) {
    offerings[`import of ${list}`] = { takes: await headersOf(admin, `imports/${list}/template`) };
  }
  return offerings;
}

function commandOfferings(): Offerings {
  const commands = [...COMMANDS].map(([name, { parameters, flags = {} }]) => {
    const takes = [
      ...parameters.map((_, index) => [`argument ${index + 1}`, { required: true }]),
      ...Object.keys(flags).map((flag) => [flag, {}]),
    ];
    return [`roomledger ${name}`, { takes: Object.fromEntries(takes) }];
  });
  return Object.fromEntries(commands);
}

/** The environment variables that the product actually reads. */
function settingOfferings(): Offerings {
  const takes = {};
  const note = (_: object, name: string) => {
    if (name === name.toUpperCase()) takes[name] = {};
  };

  readSettings(new Proxy({}, { get: note }));
  return { settings: { takes } };
}

/** All that the running product offers to other programs. */
export async function currentContract(service: Service): Promise<Contract> {
  const api = contractOfApi(await service.anonymous.read('openapi.json'));

  const offerings = {
    ...api.offerings,
    ...(await reportingOfferings(service.db)),
    ...(await fileOfferings(service, api)),
    ...commandOfferings(),
    ...settingOfferings(),
  };
  return { offerings, schemas: api.schemas };
}
