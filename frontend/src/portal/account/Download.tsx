import type { ReactNode } from 'react';
import { saveToDevice } from '../../api/files';
import { getFile } from '../shared/api';
import { ErrorMessage } from '../shared/Form';
import { Icon } from '../shared/Icon';
import { useAction } from '../shared/use-action';

interface DownloadProps {
  path: string;
  className: string;
  children: ReactNode;
}

/** A button, since a link could not carry the token. */
export function Download({ path, className, children }: DownloadProps) {
  const { isBusy, error, run } = useAction();

  return (
    <>
      <button
        className={className}
        aria-disabled={isBusy}
        onClick={() => run(() => getFile(path).then(saveToDevice))}
      >
        {children}
        <Icon name="download" />
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
