import type { ASSET_CATEGORIES } from './inventory.js';

type Category = (typeof ASSET_CATEGORIES)[number];

/** The first match wins, so a desk lamp is lighting and a desk chair is a chair. */
const WORDS: [Category, RegExp][] = [
  ['aircon', /\b(air[- ]?con\w*|a\/?c|fan ?coil)\b/],
  ['lighting', /\b(lamps?|lighting|lights?$|chandeliers?)\b/],
  [
    'furnishing',
    /\b(curtains?|blinds?|rugs?|carpets?|mirrors?|pillows?|cushions?|duvets?|sheets?|linen|protectors?)\b/,
  ],
  ['mattress', /\bmattress(es)?\b/],
  ['chair', /\b(\w*chairs?|stools?|bench(es)?)\b/],
  [
    'appliance',
    /\b(fridges?|refrigerators?|freezers?|\w*washers?|washing machines?|dryers?|microwaves?|ovens?|hobs?|hoods?|stoves?|cookers?|kettles?|toasters?|heaters?|fans?|vacuums?|dispensers?)\b/,
  ],
  ['table', /\b(tables?|nightstands?|tv (console|stand)s?)\b/],
  [
    'electronics',
    /\b(tvs?|televisions?|routers?|wi-?fi|monitors?|cameras?|(smart|digital) locks?)\b/,
  ],
  ['sofa', /\b(sofas?|couch(es)?)\b/],
  ['wardrobe', /\b(wardrobes?|closets?|cupboards?|cabinets?|dressers?|chests?)\b/],
  ['desk', /\bdesks?\b/],
  ['bed', /\b(beds?|bedframes?|divans?|headboards?)\b/],
];

/** The category that an asset's name suggests, so that nobody has to say it twice. */
export function guessCategory(name: string): Category | null {
  return WORDS.find(([, words]) => words.test(name.trim().toLowerCase()))?.[0] ?? null;
}
