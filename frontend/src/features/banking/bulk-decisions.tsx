import { formatDay } from '../../../../common/calendar';
import { formatDollars } from '../../../../common/money';
import { postJson } from '../../api/data-provider';
import type { BankLine, CommandPreview } from '../../api/generated/types';
import { ApiError } from '../../api/request';
import { type BulkAction, bulkTransition } from '../../records/bulk/bulk-actions';
import { joinNonEmpty } from '../../ui/format';
import { IGNORED_NOTE, isDecidable, isOpen, isPartlyDecided, mayReconcile } from './line';
import { offersFor, whyNotInBulk } from './offers';
import { CategoryInputs } from './posting/CategoryInputs';

const describeLine = ({ amount, unmatched, date }: BankLine) =>
  `${formatDollars(unmatched)} ${amount < 0 ? 'out' : 'in'} on ${formatDay(date)}`;

/** A line lists no `available_actions`. */
const whyNotOpen = (line: BankLine) =>
  mayReconcile() && isOpen(line) ? undefined : `It is ${line.status}`;

async function warningsOf(line: BankLine, action: string, body: object) {
  const path = `bank-lines/${line.id}/${action}/preview`;
  return (await postJson<CommandPreview>(path, body)).warnings;
}

function onlyOffer(line: BankLine) {
  const [offer] = offersFor(line);
  if (!offer) throw new ApiError('It has no suggestion', 409, {});
  return offer;
}

const accept: BulkAction<BankLine> = {
  label: 'Accept',
  done: 'accepted',
  title: (lines) => `Accept the suggestions of ${lines}?`,
  whyNot: (line) => whyNotOpen(line) ?? whyNotInBulk(line),
  async preview(line) {
    const { title, effect, action, body } = onlyOffer(line);
    const warnings = action === 'match' ? [] : await warningsOf(line, action, body);
    return joinNonEmpty('. ', `${describeLine(line)}: ${title}`, effect, ...warnings);
  },
  send(line, _, key) {
    const { action, body } = onlyOffer(line);
    return postJson(`bank-lines/${line.id}/${action}`, { ...body, version: line.version }, key);
  },
};

const categorise: BulkAction<BankLine> = {
  ...bulkTransition('bank-lines', 'categorise', {
    done: 'categorised',
    inputs: <CategoryInputs />,
    async preview(line) {
      // No account has been chosen yet, and the warnings of counting twice are the same for each.
      const warnings = await warningsOf(line, 'categorise', { account: 'bank_charges' });
      return joinNonEmpty('. ', describeLine(line), ...warnings);
    },
  }),
  whyNot: (line) => (mayReconcile() && isDecidable(line) ? undefined : `It is ${line.status}`),
};

const ignore: BulkAction<BankLine> = {
  ...bulkTransition('bank-lines', 'ignore', {
    describe: () => IGNORED_NOTE,
    preview: describeLine,
  }),
  whyNot: (line) =>
    whyNotOpen(line) ?? (isPartlyDecided(line) ? 'Part of it is matched' : undefined),
};

export const BULK_DECISIONS = [accept, categorise, ignore];
