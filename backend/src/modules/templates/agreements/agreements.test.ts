import { createHash } from 'node:crypto';
import { FileStore } from '#platform/storage';
import { aTenancy, homeWithRooms, inDays, named } from '../../../../test/examples.js';
import { textOf } from '../../../../test/pdf.js';
import { useService } from '../../../../test/service.js';
import { writeDay } from '../fields/formats.js';

const service = useService();

const COUPLE = [
  { ...named('José', 'Muñoz'), contact_id_type: 'Passport', contact_id_number: 'PA1234567' },
  named('美玲', '陈'),
];

async function letRoom(overrides = {}) {
  const { room, property } = await homeWithRooms(service.admin);
  const tenancy = await service.admin.create('tenancies', aTenancy(room, overrides));
  return { ...tenancy, path: `tenancies/${tenancy.id}`, propertyId: property.id };
}

const aTemplate = (body, document_type = 'Tenant TA') =>
  service.admin.create('templates', { name: 'Agreement', document_type, body });

const make = async ({ path }, body) =>
  service.admin.post(`${path}/agreement`, { template_id: (await aTemplate(body)).id });

const fileOf = async ({ id }) => (await service.admin.download(`documents/${id}/content`)).content;

/** The text of each page, without its footer. */
async function pagesOf({ path }, body) {
  const { pdf } = await service.admin.create(`${path}/agreement/preview`, { body });
  const pages = await textOf(Buffer.from(pdf, 'base64'));
  return pages.map((page) => page.replace(/ ?Preview · .*$/, ''));
}
const printed = async (record, body) => (await pagesOf(record, body)).join(' | ');

let plain;
beforeAll(async () => {
  plain = await letRoom({ tenants: COUPLE });
});

describe('Make Agreement', () => {
  it('gives a ready draft on the tenancy, which outlasts changes to its sources', async () => {
    const tenancy = await letRoom();
    const template = await aTemplate('<p>{{ tenant.name }} pays {{ tenancy.monthly_rent }}.</p>');
    const request = [{ template_id: template.id }, { 'Idempotency-Key': 'once' }];
    const { status, body: document } = await service.admin.post(
      `${tenancy.path}/agreement`,
      ...request,
    );

    const file = await fileOf(document);
    expect(status).toBe(201);
    expect(document).toMatchObject({
      document_title: 'Agreement - José Muñoz',
      document_type: 'Tenant TA',
      signing_status: 'draft',
      processing_status: 'ready',
      checksum: createHash('sha256').update(file).digest('hex'),
      links: [{ entity_id: tenancy.id, relationship_type: 'primary' }],
    });
    expect(await textOf(file)).toEqual([
      `José Muñoz pays S$1,450.00. Agreement · ${tenancy.tenancy_id} Page 1 of 1`,
    ]);

    const repeat = () => service.admin.post(`${tenancy.path}/agreement`, ...request);
    expect((await repeat()).body.id).toBe(document.id);
    await service.admin.correct(tenancy.path, { monthly_rent: 1500 });
    await service.admin.remove(`templates/${template.id}`);
    expect((await repeat()).body.id).toBe(document.id);
    expect(await fileOf(document)).toEqual(file);

    const stored = [];
    for (const bucket of ['tenant-agreements', 'incoming']) {
      for await (const { name } of service.app.get(FileStore).list(bucket)) stored.push(name);
    }
    expect(stored).toEqual([`tenant-agreements/${document.file_path}`]);
  });

  it("makes a lease's agreement, but not from a tenancy's fields", async () => {
    const [lease] = await service.admin.list('property-leases', {
      filter: { property_id: plain.propertyId },
    });
    const path = `property-leases/${lease.id}`;
    const template = await aTemplate(
      '{{ property.landlord_names }}: {{ lease.monthly_rent }}',
      'Landlord TA',
    );
    const document = await service.admin.create(`${path}/agreement`, { template_id: template.id });

    expect(template.made_for).toBe('property-lease');
    expect(document.links).toMatchObject([{ entity_id: lease.id }]);
    expect((await textOf(await fileOf(document)))[0]).toMatch(/^Mei Ling Tan: S\$1,450.00/);
    expect(await make({ path }, '{{ room.number }}')).toMatchObject({
      status: 400,
      body: { message: 'This template is for a tenancy: a lease has no room.number' },
    });
  });

  it('names every printed field that has no value, and where to fill it in', async () => {
    const body =
      '{{ tenancy.security_deposit | upcase }} {{ operator.uen }} {% if tenant.email %}{{ tenant.email }}{% endif %}' +
      '{{ tenant.phone | default: "none" }} {% for one in tenants %}{{ one.id_number }}{% endfor %}';
    const { missing } = await service.admin.create(`${plain.path}/agreement/preview`, { body });

    expect(missing.map(({ label, resource, id }) => [label, resource, id])).toEqual([
      ['Tenancy: security deposit', 'tenancies', plain.id],
      ['Operator: UEN', 'settings', null],
      ['Tenant 美玲 陈: ID number', 'tenants', plain.tenants[1].id],
    ]);
    expect(await make(plain, body)).toMatchObject({
      status: 409,
      body: { message: `These have no value yet: ${missing.map(({ label }) => label).join('; ')}` },
    });
    expect(await service.admin.list('documents', { filter: { entity_id: plain.id } })).toEqual([]);
  });

  it('loses its name when the tenant is erased, who can then be in no new one', async () => {
    const tenancy = await letRoom({
      start_date: inDays(-400),
      end_date: inDays(-200),
      tenants: [named('Ottoline', 'Vex')],
    });
    const { body: document } = await make(tenancy, '{{ tenant.name }}');
    await service.admin.create(`tenants/${tenancy.tenants[0].id}/erase`, {});

    const { document_title } = await service.admin.read(`documents/${document.id}`);
    expect(document_title).toBe('Tenant TA (name erased)');
    expect(
      (await make(tenancy, '{{ tenant.name }} {{ tenancy.tenant_names }}')).body.message,
    ).toMatch(/Tenant C-\d+ \(erased\): name; Tenancy: names of all tenants$/);
  });

  it('makes every starter for a couple with only dates and a rent', async () => {
    const starters = await service.admin.read('template-starters');
    const texts = [];
    await service.admin.create(`${plain.path}/renewal-state`, {
      renewal_state: 'offered',
      offered_rent: 1500,
    });
    for (const { body } of starters)
      texts.push((await textOf(await fileOf((await make(plain, body)).body))).join(' '));

    expect(texts).toHaveLength(4);
    expect(texts[0]).toContain('Tenant José Muñoz (Passport PA1234567) 美玲 陈');
    expect(texts[0]).toContain('1.2 “The Tenant” means José Muñoz and 美玲 陈.');
    expect(texts[0]).toMatch(/5\. Ending the tenancy 5\.1 The Operator may end/);
    expect(texts[0]).not.toContain('Deposit');
    expect(texts[2]).toContain('Rent on renewal S$1,500.00 a month');
    expect(texts[0]).toMatch(
      /For the Operator _+ Signature _+ Date Tenant José Muñoz _+ Signature _+ Date Tenant 美玲 陈 _+ Signature/,
    );
  });

  it('prints charges, discounts and the late fee, and warns if a template leaves charges out', async () => {
    const tenancy = await letRoom();
    const { id: tenancy_id, start_date } = tenancy;
    for (const [description, amount, frequency] of [
      ['Parking', 80, 'monthly'],
      ['Welcome', -200, 'once'],
    ]) {
      await service.admin.create('charges', {
        tenancy_id,
        start_date,
        description,
        amount,
        frequency,
      });
    }
    await service.admin.put('settings', { late_fee_amount: 50, late_fee_grace_days: 7 });
    const [agreement, letter, offer] = await service.admin.read('template-starters');
    const texts = [await printed(tenancy, agreement.body), await printed(tenancy, letter.body)];
    await service.admin.put('settings', { late_fee_amount: null });

    for (const text of texts) {
      expect(text).toContain('Parking: S$80.00 a month; Welcome: a discount of S$200.00 once');
      expect(text).toContain(
        'S$50.00, once for each rent invoice that is more than 7 days overdue',
      );
    }
    expect(await printed(tenancy, offer.body)).toContain('discounts Parking: S$80.00 a month Your');
    expect(await printed(tenancy, '{% for one in charges %}{{ one.amount }} {% endfor %}')).toBe(
      'S$80.00 −S$200.00',
    );
    expect((await make(tenancy, '{{ tenancy.monthly_rent }}')).body.warnings).toEqual([
      expect.stringContaining('has charges or discounts'),
    ]);
  });

  it("offers no rent that nobody chose, and the renewal's own once there is one", async () => {
    const tenancy = await letRoom();
    const { body } = (await service.admin.read('template-starters'))[2];
    expect((await make(tenancy, body)).body.errors).toEqual({
      'tenancy.renewal_rent': expect.stringContaining('has no value'),
    });

    await service.admin.create(`${tenancy.path}/renew`, {
      end_date: inDays(900),
      monthly_rent: 1350,
    });
    expect(await printed(tenancy, body)).toContain('Rent on renewal S$1,350.00 a month');
  });

  it('is called drafting in the Audit Log', async () => {
    await make(plain, '{{ today }}');
    expect(JSON.stringify(await service.admin.read('events'))).toContain('drafted document');
  });

  it.each([
    [{}, /by day 1 of each month.*counted by the day\. 3\./],
    [
      { utilities_included: 'Partial', payment_day: 7 },
      /by day 7 of each.*counted by the day\. 3\./,
    ],
    [{ utilities_included: 'Yes' }, /2\.2 The Rent includes utilities\./],
    [{ utilities_included: 'No' }, /2\.2 The Tenant shall pay a share/],
    [{ utilities_included: 'Yes', utility_cap: 0 }, /2\.2 The Tenant shall pay a share/],
    [
      { utilities_included: 'No', utility_cap: 50 },
      /2\.2 The Rent includes utilities up to S\$50\.00/,
    ],
    [{ utility_cap: 50 }, /2\.2 The Rent includes utilities up to S\$50\.00/],
  ])('says in the room agreement what will be billed for %j', async (terms, clause) => {
    const [{ body }] = await service.admin.read('template-starters');
    expect(await printed(await letRoom(terms), body)).toMatch(clause);
  });
});

describe('the values', () => {
  it('gives the rent at the start, today and at the end, and warns if its changes are left out', async () => {
    const tenancy = await letRoom();
    for (const [days, monthly_rent] of [
      [-100, 1400],
      [-10, 1500],
      [50, 1600.5],
    ]) {
      await service.admin.create(`${tenancy.path}/change-rent`, {
        from: inDays(days),
        monthly_rent,
      });
    }
    const rents =
      '{{ tenancy.monthly_rent }}, {{ tenancy.current_rent }}, {{ tenancy.final_rent }}';

    expect(await printed(tenancy, `${rents}: {{ tenancy.rent_changes }}`)).toBe(
      `S$1,400.00, S$1,500.00, S$1,600.50: S$1,500.00 from ${writeDay(inDays(-10))} and S$1,600.50 from ${writeDay(inDays(50))}`,
    );
    expect((await make(tenancy, rents)).body.warnings).toEqual([
      expect.stringContaining('The rent changes'),
    ]);
  });

  it('compares figures and days as such, and writes them out', async () => {
    const tenancy = await letRoom({ start_date: '2026-07-01', end_date: null, rolling: true });
    const body =
      '{{ tenancy.start_date }}{% if tenancy.monthly_rent > 999 and tenancy.start_date < "2026-10-01" %} A{% endif %}' +
      '{% if tenancy.utility_cap < 5 or tenancy.end_date %} B{% endif %}{% if tenancy.rolling %} C{% endif %}';
    expect(await printed(tenancy, body)).toBe('1 July 2026 A C');
  });

  it.each([
    ['2027-08-09', '6 long'],
    ['2027-08-25', 'part long'],
  ])('prints only a term of whole months: to %s', async (end_date, text) => {
    const tenancy = await letRoom({ start_date: '2027-02-10', end_date });
    const body = '{{ tenancy.term | default: "part" }}{% if tenancy.term >= 6 %} long{% endif %}';
    expect(await printed(tenancy, body)).toBe(text);
  });

  it('prints the sign of an amount once, and a number as a default', async () => {
    const body =
      'S${{ tenancy.monthly_rent }}, $<b>{{ tenancy.utility_cap | default: 50 }}</b>, {{ tenancy.notice_days | default: 30 }}';
    expect((await printed(plain, body)).replaceAll(' ', '')).toBe('S$1,450.00,S$50.00,30');
  });

  it('leaves out a tenant who has left, even the main one', async () => {
    const left = { ...named('Ann', 'Lee'), main_tenant: true, relationship_end_date: inDays(-5) };
    const tenancy = await letRoom({ tenants: [left, named('Bo', 'Ng'), named('Cy', 'Ho')] });
    expect(await printed(tenancy, '{{ tenant.name }}; {{ tenancy.tenant_names }}')).toBe(
      'Bo Ng; Bo Ng and Cy Ho',
    );
  });

  it('keeps a name as text, and warns of a script that it cannot draw', async () => {
    const tenancy = await letRoom({ tenants: [named('<h1>&amp; {{ today }}', '{% if %} สม')] });
    const { body: document } = await make(tenancy, '<p>{{ tenant.name }}</p>');

    expect((await textOf(await fileOf(document)))[0]).toMatch(
      /^<h1>&amp; {{ today }} {% if %} \?\? /,
    );
    expect(document.warnings).toEqual([expect.stringContaining('show as "?"')]);
  });
});

describe('the layout', () => {
  const list = (...items) => `<ol>${items.map((item) => `<li>${item}</li>`).join('')}</ol>`;

  it('numbers clauses by depth, and closes up around one that is left out', async () => {
    const skipped = '{% if tenant.email %}Email{% endif %}';
    const body = list(
      `Rent${list(skipped, `Due${list('Cash', `Bank${list('PayNow')}`)}`)}`,
      'Law<ul><li>Here</li></ul>',
    );
    expect(await printed(plain, body)).toBe(
      '1. Rent 1.1 Due (a) Cash (b) Bank (i) PayNow 2. Law • Here',
    );
  });

  it('keeps the number style that a list has', async () => {
    const body = ['(1)', 'A', '1.'].map((type) => `<ol type="${type}"><li>x</li></ol>`).join('');
    expect(await printed(plain, body)).toBe('(1) x (A) x 1. x');
  });

  it.each([
    '<ol>{% for one in tenants %}<li>{{ one.first_name }}</li>{% endfor %}</ol>',
    '<table><tr><td>{% for one in tenants %}{{ forloop.index }}.</td><td>{{ one.first_name }}{% endfor %}</td></tr></table>',
    '<table>{% for one in tenants %}<tr><td>{{ forloop.index }}.</td><td>{{ one.first_name }}</td></tr>{% endfor %}</table>',
  ])('repeats an item or a row: %s', async (body) => {
    const { pages } = await service.admin.create(`${plain.path}/agreement/preview`, { body });
    expect(pages[0].text.split(/\r?\n/).slice(0, 2)).toEqual(['1. José', '2. 美玲']);
    expect(pages[0].image).toMatch(/^data:image\/png;base64,iVBOR/);
  });

  it('keeps its structure when a skipped section starts in a heading and ends in a list', async () => {
    const body = list(`<h2>{% if tenant.email %}Email</h2>${list('Sent{% endif %}')}`, 'Law');
    expect(await printed(plain, body)).toBe('1. Law');
  });

  it("repeats a table's headings on each page, and loses no row or line of a tall one", async () => {
    const numbers = Array.from({ length: 120 }, (_, index) => `n${index}`);
    const rows = [...numbers.slice(0, 50), numbers.slice(50).join('<br>')].map(
      (text) => `<tr><td>${text}</td></tr>`,
    );
    const pages = await pagesOf(plain, `<table><tr><th>Item</th></tr>${rows.join('')}</table>`);

    expect(pages.length).toBeGreaterThan(2);
    expect(pages.map((page) => page.split(' ')[0])).toEqual(pages.map(() => 'Item'));
    expect(pages.flatMap((page) => page.split(' ').slice(1))).toEqual(numbers);
  });

  it('moves a heading to the page of its text, and breaks a page on request', async () => {
    const body = `<p>${'line<br>'.repeat(45)}</p><h2>Keys</h2><p>one<br>two</p><hr class="page-break"><p>End</p><p></p>`;
    expect((await pagesOf(plain, body)).slice(1)).toEqual(['Keys one two', 'End']);
  });

  it.each([
    ['more than 50 pages', '<p>x</p>'.repeat(2000)],
    [
      'more than 50 pages',
      `{% for a in tenants %}{% for b in tenants %}${'word '.repeat(39_000)}{% endfor %}{% endfor %}`,
    ],
    ['12 columns', `<table><tr>${'<td>x</td>'.repeat(13)}</tr></table>`],
    ['has no room', `${'<ol><li>'.repeat(18)}x`],
    ['gives no text', '{% if tenant.email %}x{% endif %}'],
  ])('refuses a document: %s', async (message, body) => {
    expect(await make(plain, body)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining(message) },
    });
  });
});
