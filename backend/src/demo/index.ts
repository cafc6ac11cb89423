import type { INestApplicationContext } from '@nestjs/common';
import { dayInSingapore } from '#common/calendar';
import { AccessRecovery, AddStaff, ChangeSettings } from '#modules/administration';
import { CreateAgent, CreateOtherContact } from '#modules/people';
import { generatePassword } from '#platform/auth';
import type { CommandContext, Dispatcher } from '#platform/eventing';
import type { ServiceSettings } from '../platform/service-settings.js';
import { runModuleParts } from './module-parts.js';
import { PROPERTIES } from './property-data.js';
import { DemoContext, OPERATOR } from './context.js';
import { COLLEAGUES } from './people.js';
import { planProperty } from './properties.js';

const OPENED_DAYS_AGO = 735;

const AGENCIES = ['Example Realty', 'Sample Homes', 'Specimen Properties', 'Model Estates'];

/** The colleagues only appear as authors in the history, so their passwords are not kept. */
async function addColleagues(dispatcher: Dispatcher, context: CommandContext) {
  const ids: string[] = [];
  for (const name of COLLEAGUES) {
    const email = `${name.toLowerCase().replace(' ', '.')}@example.com`;
    const member = { name, email, role: 'staff', password: generatePassword() };
    ids.push(...(await dispatcher.dispatch(AddStaff, member, context)).ids);
  }
  return ids.map((id) => ({ id, role: 'staff' as const }));
}

/** People, properties, rooms and tenancies are planned together, since each depends on the last. */
function planPortfolio(demo: DemoContext): void {
  const { timeline, people, random } = demo;
  const opening = timeline.daysAgo(OPENED_DAYS_AGO - 1);

  const agents = AGENCIES.map((company_agency_name) =>
    timeline.on(opening, CreateAgent, () =>
      people.payee({ company_agency_name }, company_agency_name),
    ),
  );
  for (const company_position of ['Accountant', 'Estate manager']) {
    timeline.on(opening, CreateOtherContact, () => people.local({ company_position }));
  }

  const properties = PROPERTIES.map((data) => planProperty(demo, data, random.pick(agents)));

  demo.agents.push(...agents);
  demo.properties.push(...properties);
  demo.tenancies.push(...properties.flatMap(({ tenancies }) => tenancies));
}

/** Fills an empty installation with two years of a made-up business, through the real commands. */
export async function seedDemo(app: INestApplicationContext, settings: ServiceSettings) {
  const demo = new DemoContext(dayInSingapore(), app);
  const { dispatcher } = demo;
  const opening = new Date(demo.timeline.daysAgo(OPENED_DAYS_AGO)).toISOString();
  const setupContext: CommandContext = { actor: null, backdatedTo: opening };

  const administrator = await app
    .get(AccessRecovery)
    .ensureAdministrator(settings.adminEmail, settings.adminPassword, setupContext);
  if (!administrator) return undefined;

  await dispatcher.dispatch(ChangeSettings, OPERATOR, setupContext);
  const colleagues = await addColleagues(dispatcher, setupContext);
  planPortfolio(demo);
  await runModuleParts('demo', demo);
  await demo.timeline.run(colleagues);
  return administrator;
}
