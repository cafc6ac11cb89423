import { generatePassword } from '#platform/auth';
import { Database } from '#platform/storage';
import { AddStaff } from '#modules/administration';
import type { DemoContext } from '../../../demo/context.js';

const JOINED_DAYS_AGO = 60;

export type Team = ReturnType<typeof planTeam>;

/** `visitor` is the administrator who opens the demo. Nobody keeps the others' passwords. */
export function planTeam({ timeline, dispatcher, app }: DemoContext) {
  const day = timeline.daysAgo(JOINED_DAYS_AGO);

  function hire(name: string, role: 'operations' | 'field') {
    const email = `${name.toLowerCase().replace(' ', '.')}@example.com`;
    const member = { name, email, role, password: generatePassword() };
    return timeline.plan(day, async (context) => {
      return (await dispatcher.dispatch(AddStaff, member, { ...context, actor: null })).ids;
    });
  }

  const administrators = app
    .get(Database)
    .selectFrom('staff')
    .select('id')
    .where('role', '=', 'admin');
  return {
    visitor: timeline.plan(day, async () => (await administrators.execute()).map(({ id }) => id)),
    manager: hire('Farah Osman', 'operations'),
    handyman: hire('Ravi Pillai', 'field'),
    cleaner: hire('Lily Goh', 'field'),
  };
}
