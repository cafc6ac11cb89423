import { Alert } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { termName } from '../../../../../common/terms';
import type { Enquiry } from '../../../api/generated/types';
import { useLatest } from '../../../api/reads';
import { useCommand } from '../../../records/commands/writes';
import { joinNonEmpty } from '../../../ui/format';
import { progressOf, roomOf, wishesOf } from './enquiry-parts';

/** Sends a step for the enquiry as it is now. `notice` says how that is, once a colleague has changed it. */
export function useStepCommand(opened: Enquiry, action: string) {
  const read = useLatest('enquiries', opened);
  const latest = read.version > opened.version ? read : opened;
  const command = useCommand<Enquiry>(`enquiries/${opened.id}/${action}`);
  const { status, agreed_rent, version } = latest;

  const state = joinNonEmpty(
    ' · ',
    termName(status),
    progressOf(latest),
    roomOf(latest),
    ...wishesOf(latest),
    agreed_rent === null ? null : `${formatDollars(agreed_rent)} agreed`,
  );
  const notice = version !== opened.version && (
    <Alert severity="warning" sx={{ borderRadius: 0 }}>
      Someone else has changed this enquiry. It is now: {state}
    </Alert>
  );
  return { latest, notice, send: (body: object) => command({ ...body, version }) };
}
