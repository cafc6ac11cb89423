import type { Ticket } from '../../../api/generated/types';

type Category = Ticket['category'];

/** The first match wins, so a leaking aircon is not plumbing. */
const WORDS: [Category, RegExp][] = [
  ['aircon', /\b(air[- ]?con\w*|a\/?c)\b/],
  ['internet', /\b(wi-?fi|internet|router|broadband)\b/],
  ['pests', /\b(pests?|ants|cockroach(es)?|roach(es)?|bed ?bugs?|termites?|rats?|mosquito(es)?)\b/],
  [
    'appliance',
    /\b(fridge|freezer|washer|washing machine|dryer|microwave|oven|hob|stove|heater)\b/,
  ],
  [
    'plumbing',
    /\b(leak\w*|drip\w*|taps?|toilet|sink|drain\w*|pipes?|shower|chok\w+|clog\w*|flush\w*)\b/,
  ],
  ['electrical', /\b(lights?|bulbs?|sockets?|power|switch|fan|tripp?\w*)\b/],
  ['access', /\b(keys?|lock\w*|access card)\b/],
  ['noise', /\b(noise|noisy|loud)\b/],
  ['cleaning', /\b(clean\w*|dirty|mould\w*|rubbish)\b/],
  ['furniture', /\b(bed|mattress|wardrobe|chair|desk|table|sofa|curtains?|drawer)\b/],
  ['billing', /\b(invoice|bill|rent|deposit|refund)\b/],
];

/** The category that a ticket's title suggests, so that nobody has to choose one in a hurry. */
export function likelyCategory(title: string): Category | null {
  return WORDS.find(([, words]) => words.test(title.toLowerCase()))?.[0] ?? null;
}
