import type { TemplateFields } from './template.js';

/* Examples to adapt. Each can be made for a tenancy that has only names, dates and a rent, or an offered one. */

type Starter = TemplateFields & { summary: string };

const p = (text: string) => `<p>${text}</p>`;
const justified = (text: string) =>
  text.startsWith('<p') ? text : `<p align="justify">${text}</p>`;
const items = (texts: string[]) => texts.map((text) => `<li>${justified(text)}</li>`).join('');
const when = (condition: string, text: string) => `{% if ${condition} %}${text}{% endif %}`;

const clauses = (...headed: [heading: string, ...subclauses: string[]][]) =>
  `<ol>${headed.map(([heading, ...rest]) => `<li><h2>${heading}</h2><ol>${items(rest)}</ol></li>`).join('')}</ol>`;

/** A row with a condition is left out unless that holds. */
function particulars(...rows: [label: string, value: string, condition?: string][]) {
  const html = rows.map(([label, value, condition]) => {
    const [start, end] = condition ? [`{% if ${condition} %}`, '{% endif %}'] : ['', ''];
    return `<tr><th>${p(start + label)}</th><td>${p(value + end)}</td></tr>`;
  });
  return `<table>${html.join('')}</table>`;
}

const OPERATOR = '{{ operator.name | default: "The operator of the Property" }}';
const HOME = `{{ property.name }}${when('property.address', ', {{ property.address }}')}`;
const TERM =
  'From {{ tenancy.start_date }}{% if tenancy.rolling %}, until ended by notice{% else %} to {{ tenancy.end_date }}{% endif %}';
const RENT = `{{ tenancy.monthly_rent }} a month${when('tenancy.rent_changes', ', changing to {{ tenancy.rent_changes }}')}`;
const CHARGES = ['Charges and discounts', '{{ tenancy.charges }}', 'tenancy.charges'] as const;
const DEPOSIT = [
  'Deposit',
  '{{ tenancy.security_deposit }}',
  'tenancy.security_deposit > 0',
] as const;
/** As a utilities bill is recharged: a cap decides, and without one only `No` makes the tenant pay. */
const UTILITIES =
  '{% if tenancy.utility_cap > 0 %}The Rent includes utilities up to {{ tenancy.utility_cap }} a month, and the Tenant shall pay what their share exceeds that by.{% elsif tenancy.utility_cap == 0 or tenancy.utilities_included == "No" %}The Tenant shall pay a share of the utilities, by the number of occupants and their days.{% elsif tenancy.utilities_included == "Yes" %}The Rent includes utilities.{% endif %}';
const SIGN_OFF = p(
  `Yours sincerely,${when('operator.name', '<br><strong>{{ operator.name }}</strong>')}`,
);

/** The cells of one party's row. The empty lines leave room for a pen. */
const signing = (party: string, end = '') =>
  `<td>${p(party)}</td><td>${p('')}${p('')}${p(`${'_'.repeat(30)}<br>Signature`)}</td>` +
  `<td>${p('')}${p('')}${p(`${'_'.repeat(16)}<br>Date${end}`)}</td>`;

const SIGNATURES = [
  '<h2>Signatures</h2>',
  p(
    'An electronic signature and its date are on the certificate that follows, and its line here stays empty. A party who signs by hand does so here:',
  ),
  `<table class="borderless"><tr>${signing(`<br>For the Operator${when('operator.name', '<br><strong>{{ operator.name }}</strong>')}`)}</tr>`,
  `<tr>${signing('{% for person in tenants %}<br>Tenant<br><strong>{{ person.name }}</strong>', '{% endfor %}')}</tr></table>`,
];

const ROOM_AGREEMENT = [
  '<h1 align="center">Room Tenancy Agreement</h1>',
  '<p align="center">Prepared on {{ today }} · Reference {{ tenancy.number }}</p>',
  particulars(
    [
      'Operator',
      `<strong>${OPERATOR}</strong>${when('operator.uen', ' (UEN {{ operator.uen }})')}`,
    ],
    [
      'Tenant',
      `{% for person in tenants %}<strong>{{ person.name }}</strong>${when('person.id_number', ' ({{ person.id_type | default: "ID" }} {{ person.id_number }})')}{% unless forloop.last %}<br>{% endunless %}{% endfor %}`,
    ],
    ['Room', '{{ room.number }}'],
    ['Property', HOME],
    ['Term', TERM],
    ['Rent', RENT],
    [...CHARGES],
    [...DEPOSIT],
  ),
  clauses(
    [
      'The letting',
      'The Operator lets the Room to the Tenant for the Term, with shared use of the common parts of the Property. Words with a capital letter have the meanings in the table above.',
      when(
        'tenants.size > 1',
        '“The Tenant” means {{ tenancy.tenant_names }}. They are liable both together and each alone for all that the Tenant owes under this agreement.',
      ),
    ],
    [
      'Rent and other payments',
      'The Tenant shall pay the Rent in advance, by day {{ tenancy.payment_day }} of each month, quoting the reference <strong>{{ tenancy.payment_reference }}</strong>. Rent for part of a month is counted by the day.',
      when(
        CHARGES[2],
        'The charges in the table are payable with the Rent, and the discounts are taken off it.',
      ),
      when('operator.late_fee', 'The Operator may charge a late fee of {{ operator.late_fee }}.'),
      UTILITIES,
      when(
        DEPOSIT[2],
        'The Operator holds the Deposit as security, and the Tenant may not use it to pay the Rent. The Operator shall return it without interest within 14 days after the Room is handed back, less any sum that is owed and the cost of making good any damage beyond fair wear and tear.',
      ),
    ],
    [
      'The Tenant’s duties',
      `${justified('The Tenant shall:')}<ol>${items([
        'use the Room only as a home, and neither sublet it nor let anybody else live there;',
        'keep the Room clean, report faults promptly, and make no alteration;',
        'follow the house rules, and cause no nuisance to others;',
        'remain lawfully resident in Singapore, and show proof of that on request; and',
        'let the Operator in for repairs and viewings on a day’s notice, or at once in an emergency.',
      ])}</ol>`,
      when(
        'tenancy.minor_repair_cap > 0',
        'The Tenant shall pay up to {{ tenancy.minor_repair_cap }} towards each minor repair in the Room.',
      ),
    ],
    [
      'The Operator’s duties',
      'The Operator shall keep the Property and its fittings in repair, and shall let the Tenant live in the Room undisturbed for as long as the Tenant keeps to this agreement.',
    ],
    [
      'Ending the tenancy',
      when(
        'tenancy.rolling or tenancy.termination_allowed',
        `Either party may end the tenancy by giving {% if tenancy.notice_days %}{{ tenancy.notice_days }} days’{% else %}one month’s{% endif %} written notice.${when('tenancy.penalty_amount > 0', ' A Tenant who ends it early shall pay {{ tenancy.penalty_amount }}.')}`,
      ),
      'The Operator may end the tenancy by written notice if the Rent is 14 days overdue, or if the Tenant does not put right a serious breach within 14 days of being asked to.',
      'When the tenancy ends, the Tenant shall hand back the Room empty and clean, with all its keys.',
    ],
    [
      'Law and signing',
      'The law of Singapore governs this agreement.',
      'Each party may sign by hand on any copy, or electronically. An electronic signature is shown on the certificate that is attached to the signed copy, and binds the signer as one in ink would.',
    ],
  ),
  ...SIGNATURES,
];

const LETTER_OF_INTENT = [
  p('{{ today }}'),
  p('Dear {{ tenancy.tenant_names }},'),
  '<h2>Letter of intent: {{ room.number }}, {{ property.name }}</h2>',
  p('This letter records the terms on which you intend to rent the room:'),
  particulars(
    ['Room', '{{ room.number }}'],
    ['Property', HOME],
    ['Term', TERM],
    ['Rent', RENT],
    [...CHARGES],
    ['Late fee', '{{ operator.late_fee }}', 'operator.late_fee'],
    [...DEPOSIT],
  ),
  `<ol>${items([
    'These terms are subject to contract. No tenancy begins until the tenancy agreement is signed.',
    'We will keep the room for you for seven days from the date of this letter.',
    'Before signing, each tenant is to show us an identity document, and any pass to stay in Singapore.',
  ])}</ol>`,
  p('Please sign this letter, by hand or electronically, to confirm these terms.'),
  SIGN_OFF,
];

const RENEWAL_OFFER = [
  p('{{ today }}'),
  p('Dear {{ tenancy.tenant_names }},'),
  '<h2>Renewing your tenancy of {{ room.number }}, {{ property.name }}</h2>',
  p(
    'Your tenancy ends on {{ tenancy.end_date }}. We would be glad to have you stay, on these terms:',
  ),
  particulars(
    ['New term starts', '{{ tenancy.renewal_start_date }}'],
    ['Length', '{{ tenancy.renewal_term }}', 'tenancy.renewal_term'],
    ['Rent now', '{{ tenancy.current_rent }} a month'],
    ['Rent on renewal', '{{ tenancy.renewal_rent }} a month'],
    [CHARGES[0], '{{ tenancy.renewal_charges }}', 'tenancy.renewal_charges'],
  ),
  justified(
    `Your other terms stay as they are${when(DEPOSIT[2], ', and your deposit carries over')}. Please tell us within 14 days whether you accept, and we will then send you the new agreement.`,
  ),
  SIGN_OFF,
];

const HOUSE_RULES = [
  '<h1 align="center">House Rules</h1>',
  `<p align="center">${HOME}</p>`,
  clauses(
    [
      'Living together',
      'Keep noise down from 10.30 pm to 7 am.',
      'Guests are your responsibility. Ask us before a guest stays the night.',
      'Do not smoke or vape anywhere in the home. Pets need our written consent.',
    ],
    [
      'Shared rooms',
      'Wash up and wipe down after cooking, and take out rubbish before it overflows.',
      'Take laundry out of the machine when it is done, and keep corridors clear.',
    ],
    [
      'Safety and care',
      'Lock the front door, and share no key or door code.',
      'Turn off the air-conditioner, the stove and the water heater when you go out.',
      'Leave no standing water in which mosquitoes can breed.',
      'Report leaks and faults to us at once. In a fire or a medical emergency, call 995.',
    ],
  ),
];

const starter = (
  name: string,
  document_type: Starter['document_type'],
  summary: string,
  blocks: string[],
): Starter => ({ name, document_type, summary, body: blocks.join('') });

export const STARTERS = [
  starter(
    'Room Agreement',
    'Tenant TA',
    'For one tenant or a couple, fixed or rolling',
    ROOM_AGREEMENT,
  ),
  starter(
    'Letter of Intent',
    'Tenant LOI',
    'The main terms, before the agreement',
    LETTER_OF_INTENT,
  ),
  starter('Renewal Offer', 'Other', 'Offers a new term and its rent', RENEWAL_OFFER),
  starter('House Rules', 'Other', 'One page for everybody in a home', HOUSE_RULES),
];
