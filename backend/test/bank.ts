import { partsAccepting } from '../../common/bank-parts.js';
import { formWith } from './sample-files.js';

/* Steps for the tests of reconciliation. */

export function bankOf(service) {
  let accounts = 0;
  const act = (line, action, body = {}) =>
    service.admin.post(`bank-lines/${line.id}/${action}`, body);
  const reread = (line) => service.admin.read(`bank-lines/${line.id}`);

  return {
    act,
    reread,

    /** Imports rows of [date, text, amount], and gives the answer with its lines. */
    async imported(rows, bank_account = `Account ${++accounts}`) {
      const csv = ['Date,Description,Amount', ...rows.map((row) => row.join(','))].join('\n');
      const form = formWith('statement.csv', csv, { bank_account });
      const statement = await service.admin.create('bank-statements', form);

      const filter = { statement_id: statement.statement_id };
      return { ...statement, lines: await service.admin.list('bank-lines', { filter }) };
    },

    /** Accepts one of the line's present suggestions, as the screen does. */
    async accept(line, index = 0) {
      const { suggestions } = await reread(line);
      const parts = partsAccepting(suggestions[index], suggestions);
      return service.admin.create(`bank-lines/${line.id}/match`, { parts });
    },
  };
}
