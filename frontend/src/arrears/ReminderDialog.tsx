import ContentCopy from '@mui/icons-material/ContentCopyOutlined';
import WhatsApp from '@mui/icons-material/WhatsApp';
import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  TextField,
} from '@mui/material';
import { useRef, useState } from 'react';
import { dayInSingapore } from '../../../common/calendar';
import type { Arrears } from '../api/records';
import { messageOf } from '../api/request';
import { tenantNameOf } from '../money/account-columns';
import { useOpenDebts } from '../receipts/open-debts';
import { useSettings } from '../settings/settings';
import { useIsPhone } from '../shared/widths';
import { toast } from '../toasts/toast';
import { reminderText, whatsAppLink, whatsAppNumber } from './reminder';
import { WaitingLines } from './WaitingLines';

/** It covers the tenancy's renewals too, since one payment reference settles them all. */
export function ReminderDialog({ arrears, onClose }: { arrears: Arrears; onClose: () => void }) {
  const isPhone = useIsPhone();
  const debts = useOpenDebts(arrears.tenancy_id);
  const settings = useSettings();
  const [edited, setEdited] = useState<string>();
  const input = useRef<HTMLTextAreaElement>(null);

  const { tenant } = arrears.tenancy;
  const number = tenant && whatsAppNumber(tenant.personal_phone_code, tenant.personal_phone);
  const error = debts.error ?? settings.error;
  const drafted =
    debts.data &&
    settings.data &&
    reminderText(arrears, debts.data, settings.data, dayInSingapore());
  const text = edited ?? drafted ?? '';

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast.success('Reminder copied');
    } catch {
      // Pages served over plain HTTP have no clipboard.
      input.current?.select();
      toast.info('It is selected. Copy it with your keyboard.');
    }
  }

  return (
    <Dialog
      open
      slotProps={{ paper: { sx: { borderRadius: isPhone ? 0 : null } } }}
      maxWidth="sm"
      fullWidth
      fullScreen={isPhone}
      onClose={onClose}
    >
      <DialogTitle sx={{ pt: 2.5, pb: 1 }}>Remind {tenantNameOf(arrears)}</DialogTitle>
      <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 1.5, pb: 1 }}>
        {error && <Alert severity="error">{messageOf(error)}</Alert>}
        <WaitingLines tenancyId={arrears.tenancy_id} />
        <TextField
          label="Message"
          multiline
          rows={isPhone ? 20 : 13}
          inputRef={input}
          value={text}
          disabled={!drafted}
          onChange={(event) => setEdited(event.target.value)}
          helperText={
            number
              ? `WhatsApp opens a chat with +${number}. Nothing is sent until you send it there.`
              : 'There is no phone number to use, so WhatsApp will ask whom to send it to.'
          }
        />
        {settings.data && !settings.data.paynow_proxy && (
          <Alert severity="info">
            An administrator can add your PayNow number or UEN in Settings, to have it included.
          </Alert>
        )}
      </DialogContent>
      <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
        <Button variant="outlined" color="inherit" onClick={onClose}>
          Close
        </Button>
        <Button
          variant="outlined"
          color="inherit"
          startIcon={<ContentCopy />}
          disabled={!text}
          onClick={() => void copy()}
        >
          Copy
        </Button>
        <Button
          variant="contained"
          startIcon={<WhatsApp />}
          disabled={!text}
          href={whatsAppLink(number, text)}
          target="_blank"
          rel="noreferrer"
        >
          Open in WhatsApp
        </Button>
      </DialogActions>
    </Dialog>
  );
}
