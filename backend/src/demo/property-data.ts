/** The demo's properties. The names and addresses are made up; only the postal sectors are real. */
export interface PropertyData {
  code: string;
  name: string;
  type: string;
  street: string;
  sector: string;
  /** Common rooms, master bedrooms and studios. */
  rooms: [number, number, number];
  /** The rent of a common room, in dollars. */
  roomRent: number;
  leasedDaysAgo: number;
}

type Row = [string, string, string, string, string, PropertyData['rooms'], number, number];

const ROWS: Row[] = [
  ['MC1', 'Marina Court', 'Condominium', 'Example Boulevard', '01', [3, 1, 0], 1900, 730],
  ['JC1', 'Joo Chiat House', 'Shophouse', 'Sample Road', '42', [3, 1, 2], 1400, 722],
  ['TB1', 'Kim Pong Lofts', 'Apartment', 'Banyan Walk', '16', [3, 1, 0], 1550, 705],
  ['NV1', 'Novena Terrace', 'Terraced', 'Saga Avenue', '30', [4, 2, 0], 1500, 690],
  ['RV1', 'Valley View Suites', 'Condominium', 'Angsana Rise', '23', [3, 1, 1], 1850, 668],
  ['HV1', 'Holland Grove Villa', 'Semi-Detached', 'Tembusu Grove', '27', [4, 1, 1], 1650, 640],
  ['TP1', 'Duxton Rooms', 'Shophouse', 'Nutmeg Lane', '08', [2, 1, 2], 1800, 611],
  ['CL1', 'Clementi Crest', 'Condominium', 'Scholars Drive', '12', [4, 1, 0], 1200, 580],
  ['KT1', 'Amber Sails', 'Condominium', 'Casuarina Close', '43', [3, 1, 0], 1450, 545],
  ['FP1', 'Farrer Mews', 'Townhouse', 'Jasmine Street', '21', [4, 1, 1], 1300, 507],
  ['BS1', 'Bishan Parkside', 'Condominium', 'Heron Link', '57', [3, 1, 0], 1250, 466],
  ['PL1', 'Paya Lebar Point', 'Apartment', 'Lantern Way', '40', [4, 1, 0], 1200, 428],
  ['BT1', 'Timah Lodge', 'Bungalow', 'Rain Tree Hill', '58', [4, 2, 0], 1500, 384],
  ['BG1', 'Bugis Quarter', 'Apartment', 'Indigo Street', '18', [3, 1, 1], 1650, 337],
  ['QT1', 'Queens Reach', 'Condominium', 'Orchid Crescent', '14', [3, 1, 0], 1500, 291],
  ['SG1', 'Serangoon Corner', 'Terraced', 'Kingfisher Road', '55', [4, 1, 1], 1150, 243],
  ['JE1', 'Lakeside Commons', 'Condominium', 'Lotus Avenue', '64', [4, 1, 0], 1100, 190],
  ['BL1', 'Balestier Works', 'Shophouse', 'Foundry Lane', '32', [3, 1, 1], 1300, 131],
  ['HF1', 'Harbour Heights', 'Condominium', 'Mariner Quay', '09', [3, 1, 0], 1750, 68],
  ['EC1', 'Siglap Garden', 'Semi-Detached', 'Frangipani Drive', '45', [4, 1, 0], 1350, 9],
];

/** The lease of this property costs about as much as all its rooms bring in. */
export const LOSS_MAKING_PROPERTY = 'HV1';

/** This room stays empty for some weeks, until a tenant from another room moves in. */
export const SPARE_ROOM = { name: 'CL1 CMR04', freeSinceDaysAgo: 60 };

export const PROPERTIES: PropertyData[] = ROWS.map(
  ([code, name, type, street, sector, rooms, roomRent, leasedDaysAgo]) => {
    return { code, name, type, street, sector, rooms, roomRent, leasedDaysAgo };
  },
);
