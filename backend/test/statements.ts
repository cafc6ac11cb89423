import { readFileSync } from 'node:fs';
import { formWith } from './sample-files.js';

export const fixture = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url));

export const figuresOf = ({ lines }) => lines.map((line) => [line.date, line.amount]);

/** Steps for the tests of statements. A file is its content, or a list of its rows. */
export function statementsOf(service) {
  let accounts = 0;
  const newAccount = () => `Account ${++accounts}`;

  function post(path, file, { bank_account = newAccount(), mapping = undefined } = {}, headers?) {
    const content = Array.isArray(file) ? file.join('\n') : file;
    const fields = { bank_account, ...(mapping && { mapping: JSON.stringify(mapping) }) };
    return service.admin.post(path, formWith('statement', content, fields), headers);
  }
  const send = (file, fields?, headers?) => post('bank-statements', file, fields, headers);

  return {
    newAccount,
    send,
    preview: async (file, fields?) => (await post('bank-statements/preview', file, fields)).body,

    /** Imports, to a new account unless one is named, and returns the response with its lines. */
    async imported(file, fields?) {
      const { status, body } = await send(file, fields);
      if (status !== 201) throw new Error(body.message);

      const filter = { statement_id: body.statement_id };
      return { ...body, lines: await service.admin.list('bank-lines', { filter }) };
    },
  };
}
