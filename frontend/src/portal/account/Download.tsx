import type { ReactNode } from 'react';
import { saveToDevice } from '../../api/files';
import { getFile } from '../shared/api';
import { ErrorMessage } from '../shared/Form';
import { Icon } from '../shared/Icon';
import { useAction } from '../shared/use-action';

interface DownloadProps {
  /** A path of the portal, or what fetches the file. */
  file: string | (() => Promise<File>);
  className: string;
  children: ReactNode;
}

/** A button, since a link could not carry the token. */
export function Download({ file, className, children }: DownloadProps) {
  const { isBusy, error, run } = useAction();
  const fetchFile = typeof file === 'string' ? () => getFile(file) : file;

  return (
    <>
      <button
        className={className}
        aria-disabled={isBusy}
        onClick={() => run(() => fetchFile().then(saveToDevice))}
      >
        {children}
        <Icon name="download" />
      </button>
      <ErrorMessage error={error} />
    </>
  );
}
