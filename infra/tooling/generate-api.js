// Writes the OpenAPI document and the frontend's types and field metadata, or with --check compares them.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { BACKEND } from '../bootstrap/build.js';
import { prepare } from '../bootstrap/prepare.js';
import { fail, importBuilt, inProject } from '../bootstrap/project.js';
import { say } from '../support/programs.js';
import { frontendMetadata } from './frontend-metadata.js';

const HEADER = '// Generated from docs/openapi.json by `npm run generate`. Do not edit.\n\n';

const args = process.argv.slice(2);
if (args.some((arg) => arg !== '--check')) fail('Usage: npm run generate [-- --check]');

await prepare([BACKEND], { keepPackages: true });

// These are imported late because a fresh clone has no packages until now.
const prettier = await import('prettier');
const { default: openapiTypescript, astToString } = await import('openapi-typescript');
/** @type {typeof import('../../backend/src/index.js')} */
const backend = await importBuilt('backend/src/index.js');

const document = JSON.stringify(await backend.openApiDocument(), null, 2);
const types = await openapiTypescript(document, { defaultNonNullable: false });
/** @type {(text: string) => import('./frontend-metadata.js').OpenApi} */
const parseDocument = JSON.parse;
const sources = { 'schema.ts': astToString(types), ...frontendMetadata(parseDocument(document)) };
const files = new Map([['docs/openapi.json', document]]);
for (const [name, source] of Object.entries(sources)) {
  files.set(`frontend/src/api/generated/${name}`, HEADER + source);
}

for (const [name, text] of files) {
  const filepath = inProject(name);
  const style = await prettier.resolveConfig(filepath);
  const wanted = await prettier.format(text, { ...style, filepath });
  if (wanted === (await readFile(filepath, 'utf8').catch(() => ''))) continue;

  if (args.includes('--check')) {
    say(`${name} is out of date: run \`npm run generate\`.`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(filepath), { recursive: true });
    await writeFile(filepath, wanted);
    say(`Wrote ${name}.`);
  }
}
