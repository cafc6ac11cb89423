export interface District {
  code: string;
  name: string;
  /** The first two digits of its postal codes. */
  sectors: number[];
}

const SECTORS_AND_NAMES: [sectors: number[], name: string][] = [
  [[1, 2, 3, 4, 5, 6], "Raffles Place, Cecil, Marina, People's Park"],
  [[7, 8], 'Anson, Tanjong Pagar'],
  [[14, 15, 16], 'Queenstown, Tiong Bahru'],
  [[9, 10], 'Telok Blangah, Harbourfront'],
  [[11, 12, 13], 'Pasir Panjang, Hong Leong Garden, Clementi New Town'],
  [[17], 'High Street, Beach Road (part)'],
  [[18, 19], 'Middle Road, Golden Mile'],
  [[20, 21], 'Little India'],
  [[22, 23], 'Orchard, Cairnhill, River Valley'],
  [[24, 25, 26, 27], 'Ardmore, Bukit Timah, Holland Road, Tanglin'],
  [[28, 29, 30], 'Watten Estate, Novena, Thomson'],
  [[31, 32, 33], 'Balestier, Toa Payoh, Serangoon'],
  [[34, 35, 36, 37], 'Macpherson, Braddell'],
  [[38, 39, 40, 41], 'Geylang, Eunos'],
  [[42, 43, 44, 45], 'Katong, Joo Chiat, Amber Road'],
  [[46, 47, 48], 'Bedok, Upper East Coast, Eastwood, Kew Drive'],
  [[49, 50, 81], 'Loyang, Changi'],
  [[51, 52], 'Tampines, Pasir Ris'],
  [[53, 54, 55, 82], 'Serangoon Garden, Hougang, Punggol'],
  [[56, 57], 'Bishan, Ang Mo Kio'],
  [[58, 59], 'Upper Bukit Timah, Clementi Park, Ulu Pandan'],
  [[60, 61, 62, 63, 64], 'Jurong'],
  [[65, 66, 67, 68], 'Hillview, Dairy Farm, Bukit Panjang, Choa Chu Kang'],
  [[69, 70, 71], 'Lim Chu Kang, Tengah'],
  [[72, 73], 'Kranji, Woodgrove'],
  [[77, 78], 'Upper Thomson, Springleaf'],
  [[75, 76], 'Yishun, Sembawang'],
  [[79, 80], 'Seletar'],
];

/** The 28 postal districts, D01 first. */
export const DISTRICTS: District[] = SECTORS_AND_NAMES.map(([sectors, name], index) => ({
  code: `D${String(index + 1).padStart(2, '0')}`,
  name,
  sectors,
}));

export function districtOf(postalCode: string | null | undefined): District | undefined {
  if (!postalCode || !/^\d{6}$/.test(postalCode)) return undefined;

  const sector = Number(postalCode.slice(0, 2));
  return DISTRICTS.find(({ sectors }) => sectors.includes(sector));
}
