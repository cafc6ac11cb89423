import { Box, Typography } from '@mui/material';
import { fillIn } from '../../../../../common/messages';
import type { MessageKind, MessageWording } from '../../../api/generated/types';
import { useAllRecords, useJson } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { DeleteDialog } from '../../../records/detail/DeleteButton';
import { LoadFailure } from '../../../records/LoadFailure';
import { Badge } from '../../../ui/Badge';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import { SecondaryText } from '../../../ui/TwoLines';
import { WordingDialog } from './WordingDialog';

const item = {
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  px: { xs: 2, sm: 2.5 },
  py: 1,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

function WordingRow({ kind, own }: { kind: MessageKind; own: MessageWording | undefined }) {
  const button = { resource: 'message-wordings', size: 'small', startIcon: null } as const;

  return (
    <Box component="li" sx={item}>
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 550 }}>
          {kind.label} {own && <Badge tone="brand">Your wording</Badge>}
        </Typography>
        <SecondaryText>{fillIn((own ?? kind).subject, kind.fields)}</SecondaryText>
      </Box>
      {own && (
        <ActionButton
          {...button}
          action="delete"
          aria-label={`Use Standard ${kind.label} wording`}
          dialog={
            <DeleteDialog
              staysOnPage
              resource="message-wordings"
              record={own}
              title="Go back to the standard wording?"
              explanation={`This deletes your own wording for ${kind.label}.`}
              successMessage="The standard wording is back"
            />
          }
        >
          Use Standard
        </ActionButton>
      )}
      <ActionButton
        {...button}
        action="edit"
        aria-label={`Edit ${kind.label} wording`}
        dialog={<WordingDialog kind={kind} own={own} />}
      >
        Edit
      </ActionButton>
    </Box>
  );
}

export function WordingCard() {
  const kinds = useJson<MessageKind[]>('message-kinds');
  const wordings = useAllRecords('message-wordings', {});
  const failed = [kinds, wordings].find(({ error }) => error);
  const waiting = failed ? (
    <LoadFailure error={failed.error} onRetry={failed.refetch} />
  ) : (
    <SkeletonRows />
  );

  return (
    <DetailCard title="Message Wording" flush>
      {kinds.data && wordings.data ? (
        <Box component="ul" sx={{ m: 0, p: 0 }}>
          {kinds.data.map((kind) => (
            <WordingRow
              key={kind.kind}
              kind={kind}
              own={wordings.data.find((own) => own.kind === kind.kind)}
            />
          ))}
        </Box>
      ) : (
        waiting
      )}
    </DetailCard>
  );
}
