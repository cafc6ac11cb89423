import { writeUobFile } from './uob-file.js';

const payment = (bic, account, name, amount, purpose) => {
  return { bic, account, name, amount, purpose, id: 'PB-0001-C-0001', text: 'BILL-000001' };
};

/** The example in UOB's specification. */
const EXAMPLE = {
  createdOn: '2026-03-04',
  sequence: 7,
  valueDate: '2026-03-05',
  isFast: false,
  reference: 'PB-0001',
  payer: { account: '1013320075', name: 'ABC SINGAPORE PTE LTD' },
  payments: [
    payment('DBSSSGSGXXX', '301234567', 'Tan Ah Kow', 120000, 'COMM'),
    payment('OCBCSGSGXXX', '50140399867195', 'Ronald Lee', 240050, 'BONU'),
    payment('HSBCSGSGXXX', '234908439123', 'Susan Wong Sui Cheng', 321030, 'COMM'),
  ],
};

const recordsOf = (changes = {}) => writeUobFile({ ...EXAMPLE, ...changes }).content.split('\r\n');
const gap = (length) => ' '.repeat(length);

describe("UOB's bulk payment file", () => {
  it("gives the bank's example its total, its count and the hash 2,459,872", () => {
    expect(recordsOf()[4]).toBe(`9${'000000000000681080'}0000003${'0000000002459872'}${gap(573)}`);
  });

  it('puts each field in its place, in records of 615 characters', () => {
    const [header, first] = recordsOf();

    expect(writeUobFile(EXAMPLE).name).toBe('UGBI040307.txt');
    expect(recordsOf().map(({ length }) => length)).toEqual([615, 615, 615, 615, 615, 0]);
    expect(header).toBe(
      `1UGBI040307PNORMAL    B${gap(12)}UOVBSGSGXXXSGD1013320075${gap(24)}` +
        `ABC SINGAPORE PTE LTD${gap(119)}2026030420260305${gap(140)}PB-0001${gap(229)}`,
    );
    expect(first).toBe(
      `2DBSSSGSGXXX301234567${gap(25)}Tan Ah Kow${gap(130)}SGD000000000000120000` +
        `PB-0001-C-0001${gap(56)}COMMBILL-000001${gap(323)}`,
    );
    expect(recordsOf({ isFast: true })[0][22]).toBe('I');
  });

  it('weighs the tenth payment like the first', () => {
    const hashOf = (count) => {
      const payments = Array(count).fill(EXAMPLE.payments[0]);
      return Number(recordsOf({ payments }).at(-2).slice(26, 42));
    };
    expect(hashOf(10) - hashOf(9)).toBe(hashOf(1) - hashOf(0));
    expect(hashOf(9) - hashOf(8)).toBeGreaterThan(hashOf(1) - hashOf(0));
  });

  it.each(['A'.repeat(141), 'Muñoz', 'Tan\r\n2'])('never cuts or alters the name %j', (name) => {
    expect(() => recordsOf({ payments: [{ ...EXAMPLE.payments[0], name }] })).toThrow(
      'does not fit',
    );
  });
});
