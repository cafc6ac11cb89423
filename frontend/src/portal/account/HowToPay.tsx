import { formatDollars } from '../../../../common/money';
import type { PortalAccount } from '../../api/generated/types';
import { ErrorMessage } from '../shared/Form';
import { Icon } from '../shared/Icon';
import { useOperator } from '../shared/operator';
import { useAction } from '../shared/use-action';
import { CopyRow } from './CopyRow';
import { qrCodeOf, saveQrCode } from './qr-code';

export function HowToPay({ account }: { account: PortalAccount }) {
  const { balance, payment_reference, paynow_payload, paynow_proxy: proxy } = account;

  return (
    <div className="card stack">
      <h3>{paynow_payload ? 'Pay by PayNow' : 'How to pay'}</h3>
      <div className="pay">
        {paynow_payload ? (
          <PayNowCode account={account} payload={paynow_payload} />
        ) : (
          <p className="muted">Pay as you agreed with the office, and quote your reference.</p>
        )}
        <ul className="copy-rows">
          {proxy && (
            <CopyRow
              label={proxy.startsWith('+') ? 'PayNow mobile number' : 'PayNow UEN'}
              text={proxy.replace(/^\+65/, '')}
            />
          )}
          <CopyRow label="Amount" text={balance.toFixed(2)} shown={formatDollars(balance)} />
          <CopyRow label="Reference" text={payment_reference} />
        </ul>
      </div>
      <p className="note">
        Already paid? A payment shows here once the office has recorded it, so do not pay twice.
      </p>
    </div>
  );
}

function PayNowCode({ account, payload }: { account: PortalAccount; payload: string }) {
  const { error, run } = useAction();
  const { size, path } = qrCodeOf(payload);
  const reference = account.payment_reference;
  const captions = [
    `Pay ${formatDollars(account.balance)} by PayNow to`,
    useOperator()?.name ?? account.paynow_proxy ?? '',
    `Reference ${reference}`,
  ];
  const fileName = `PayNow ${reference} ${account.balance.toFixed(2)}.png`;

  return (
    <div className="stack qr-code">
      <svg role="img" aria-label="PayNow QR code" viewBox={`0 0 ${size} ${size}`}>
        <rect width={size} height={size} fill="white" />
        <path d={path} fill="black" shapeRendering="crispEdges" />
      </svg>
      <button className="button" onClick={() => run(() => saveQrCode(fileName, payload, captions))}>
        <Icon name="download" />
        Save QR Code
      </button>
      <ErrorMessage error={error && 'The picture could not be saved. Take a screenshot instead.'} />
      <small>Save the code, tap Scan in your bank’s app, and choose it from your photos.</small>
    </div>
  );
}
