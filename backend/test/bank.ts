import { partsAccepting } from '#common/bank-parts';
import { statementsOf } from './statements.js';

/* Steps for the tests of reconciliation. */

export function bankOf(service) {
  const statements = statementsOf(service);
  const act = (line, action, body = {}) =>
    service.admin.post(`bank-lines/${line.id}/${action}`, body);
  const reread = (line) => service.admin.read(`bank-lines/${line.id}`);

  return {
    act,
    reread,

    /** Imports rows of [date, text, amount], and returns the response with its lines. */
    imported: (rows, bank_account?) =>
      statements.imported(['Date,Description,Amount', ...rows.map((row) => row.join())], {
        bank_account,
      }),

    /** Accepts the line's first suggestion that is not a tenancy or a bill. */
    async acceptOther(line) {
      const [{ action, body }] = (await reread(line)).other_suggestions;
      return service.admin.create(`bank-lines/${line.id}/${action}`, body);
    },

    /** Accepts the line's likeliest suggestion, as the screen does. */
    async accept(line) {
      const [suggestion] = (await reread(line)).suggestions;
      const parts = partsAccepting(suggestion, suggestion.options[0]);
      return service.admin.create(`bank-lines/${line.id}/match`, { parts });
    },
  };
}
