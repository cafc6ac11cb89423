import { aCompoundFile, aPdf, aWordFile, formWith } from '../../../../test/sample-files.js';
import { useService } from '../../../../test/service.js';

const service = useService();

const save = (body, more = {}) =>
  service.admin.post('templates', { name: 'Letter', document_type: 'Other', body, ...more });

describe('saving a template', () => {
  it('stores the cleaned text, and follows what it is made for', async () => {
    const { body: template } = await save(
      '<p onclick="go()">{{&nbsp;today }}<img src="a.png"></p>',
    );
    expect(template).toMatchObject({
      body: '<p>{{ today }}</p>',
      made_for: null,
      warnings: [expect.any(String)],
    });

    const correct = (changes) => service.admin.correct(`templates/${template.id}`, changes);
    expect((await correct({ document_type: 'Landlord LOI' })).made_for).toBe('property-lease');
    expect(
      await service.admin.put(`templates/${template.id}`, { body: '{{ room.number }}' }),
    ).toMatchObject({
      status: 400,
      body: { errors: { body: expect.stringContaining('a lease, which has no room.number') } },
    });
    expect(
      await correct({ document_type: 'Other', body: '{{ room.number }}<script>go()</script>' }),
    ).toMatchObject({
      body: '{{ room.number }}',
      made_for: 'tenancy',
    });
    expect(
      await service.admin.put(`templates/${template.id}`, { body: '{{ room.numbr }}' }),
    ).toMatchObject({
      status: 400,
      body: { errors: { body: 'There is no field room.numbr' } },
    });
  });

  it('refuses a text that is too long, and a type that is not made from one', async () => {
    const { body } = await save('x'.repeat(200_001), { document_type: 'Photo' });
    expect(body.errors).toEqual({
      body: 'Text must be 200000 characters or less',
      document_type: expect.stringContaining('must be one of'),
    });
  });

  it('shows a change of the text without its HTML', async () => {
    const { body: template } = await save('<p>One</p>');
    await service.admin.correct(`templates/${template.id}`, {
      body: '<h1>A &amp; B</h1><p>Two</p>',
    });
    const history = await service.admin.read(`templates/${template.id}/history`);
    expect(history.flatMap(({ changes }) => changes).filter(({ before }) => before)).toMatchObject([
      { field: 'body', before: 'One', after: 'A & B\nTwo' },
    ]);
  });

  it('accepts all that the picker offers', async () => {
    const fields = await service.admin.read('template-fields');
    expect(fields).toContainEqual(expect.objectContaining({ text: '{{ tenancy.monthly_rent }}' }));
    const forLease = fields
      .filter(({ made_for }) => made_for !== 'tenancy')
      .map(({ text }) => text);
    expect((await save(forLease.join(' '), { document_type: 'Landlord TA' })).status).toBe(201);
    expect((await save(fields.map(({ text }) => text).join(' '))).status).toBe(201);
  });
});

describe('starting from a Word file', () => {
  const read = (content, name = 'Our TA.docx') =>
    service.admin.post('templates/from-word', formWith(name, content));
  const run = (text, style = '') =>
    `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const paragraph = (runs, style = '') => `<w:p><w:pPr>${style}</w:pPr>${runs}</w:p>`;
  const level = (depth) => `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>`;
  const HEADING = `<w:pStyle w:val="Heading1"/>${level(0)}`;

  it('keeps headings, numbers that run on, tables and split fields, and says what it left out', async () => {
    const { body } = await read(
      aWordFile(
        paragraph(run('Agreement &lt;1&gt;'), '<w:pStyle w:val="Title"/><w:jc w:val="center"/>') +
          paragraph(run('Rent'), HEADING) +
          paragraph(run('{{ ') + run('tenant.', '<w:b/>') + run('name }} pays.'), level(1)) +
          paragraph(run('In advance.')) +
          paragraph(run('By bank.') + '<w:r><w:commentReference w:id="1"/></w:r>', level(1)) +
          `<w:tbl><w:tr><w:trPr><w:tblHeader/></w:trPr><w:tc>${paragraph(run('Item'))}</w:tc></w:tr></w:tbl>` +
          paragraph(`<w:r><w:br w:type="page"/></w:r>`) +
          paragraph(run('Law'), HEADING),
      ),
    );

    expect(body).toEqual({
      name: 'Our TA',
      body:
        '<h1 align="center">Agreement &lt;1&gt;</h1><ol type="1."><li><h2>Rent</h2><ol type="1.1">' +
        '<li><p><strong>{{ tenant.name }}</strong> pays.</p><p>In advance.</p></li><li><p>By bank.</p></li></ol></li></ol>' +
        '<table><tr><th><p>Item</p></th></tr></table><hr class="page-break"><ol start="2" type="1."><li><h2>Law</h2></li></ol>',
      warnings: [
        expect.stringContaining('Clauses are numbered'),
        expect.stringContaining('such as a proviso'),
        'Comments were left out.',
      ],
    });
  });

  it('keeps what bears on the meaning, and leaves out hidden text', async () => {
    const cell = paragraph(run('Signed')) + paragraph('') + paragraph(run('«Rent» {tenant.name}'));
    const formats = [
      ['upperLetter', '(%1)'],
      ['decimal', '(%2)'],
      ['lowerRoman', '(%3)'],
    ];
    const { body } = await read(
      aWordFile(
        paragraph(run('LEASE', '<w:sz w:val="36"/>')) +
          paragraph(
            run('12 m') +
              run('2', '<w:vertAlign w:val="superscript"/>') +
              run(' Ask more', '<w:vanish/>'),
            level(0),
          ) +
          paragraph(run('Pay'), level(1)) +
          paragraph(run('by bank'), level(2)) +
          paragraph(run('provided that')) +
          paragraph(run('Stay'), level(1)) +
          `<w:tbl><w:tblPr></w:tblPr><w:tr><w:tc>${cell}</w:tc></w:tr></w:tbl>`,
        formats,
      ),
    );

    expect(body.body).toBe(
      '<h1>LEASE</h1><ol type="A"><li><p>12 m²</p><ol type="(1)"><li><p>Pay</p><ol type="i"><li><p>by bank</p></li></ol>' +
        '<p>provided that</p></li><li><p>Stay</p></li></ol></li></ol>' +
        '<table class="borderless"><tr><td><p>Signed</p><p></p><p>«Rent» {tenant.name}</p></td></tr></table>',
    );
    expect(body.warnings).toContain('Hidden text was left out.');
    expect(body.warnings).toContainEqual(expect.stringContaining('«Rent», {tenant.name}'));
  });

  it.each([
    ['old.doc', () => aCompoundFile(), 415, 'save it as a Word Document (.docx)'],
    ['scan.pdf', aPdf, 415, 'A PDF file cannot be read here'],
    ['renamed.docx', aPdf, 415, 'its content is PDF'],
    ['locked.docx', () => aCompoundFile('EncryptedPackage'), 415, 'locked with a password'],
    ['cut.docx', () => aWordFile('').subarray(0, 600), 415, 'incomplete or damaged'],
    ['broken.docx', () => aWordFile('<w:p>'), 415, 'incomplete or damaged'],
    ['empty.docx', () => aWordFile(paragraph('')), 400, 'has no text'],
    ['long.docx', () => aWordFile(paragraph(run('x'.repeat(200_001)))), 413, 'too much text'],
  ])('refuses %s', async (name, content, status, message) => {
    expect(await read(await content(), name)).toMatchObject({
      status,
      body: { errors: { file: expect.stringContaining(message) } },
    });
  });
});
