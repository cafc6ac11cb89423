import { type ChangeEvent, useCallback, useEffect, useRef, useState } from 'react';
import { MAX_FILE_BYTES } from '../../../../common/files';
import { MAX_TICKET_PHOTOS } from '../../../../common/portal';
import type { PortalPhoto } from '../../api/generated/types';
import { getFile } from '../shared/api';
import { ErrorMessage } from '../shared/Form';
import { Icon } from '../shared/Icon';

/** Naming only these makes an iPhone convert its HEIC photos. */
const TYPES = ['image/jpeg', 'image/png'];

function faultOf({ name, type, size }: File) {
  if (!TYPES.includes(type)) return `${name} is not a JPEG or PNG photo.`;
  if (size > MAX_FILE_BYTES) return `${name} is larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`;
}

/** `count` is how many photos the report has already. */
export function AddPhoto({ count, onAdd }: { count: number; onAdd: (files: File[]) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const room = MAX_TICKET_PHOTOS - count;

  function add({ target }: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(target.files ?? [])];
    const usable = chosen.filter((file) => !faultOf(file));
    const faults = chosen.flatMap((file) => faultOf(file) ?? []);
    if (usable.length > room) faults.push(`A report can have at most ${MAX_TICKET_PHOTOS} photos.`);

    setProblem(faults.join(' '));
    onAdd(usable.slice(0, room));
    // Otherwise choosing the same file again would do nothing.
    target.value = '';
  }

  return (
    <>
      <input ref={input} type="file" accept={TYPES.join()} multiple hidden onChange={add} />
      {room > 0 && (
        <button
          type="button"
          className="button button-quiet"
          onClick={() => input.current?.click()}
        >
          <Icon name="camera" />
          Add Photo
        </button>
      )}
      <ErrorMessage error={problem} />
    </>
  );
}

export function Preview({ file, alt = file.name }: { file: File; alt?: string }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );

  return <img ref={show} alt={alt} />;
}

export function SentPhoto({ photo, alt }: { photo: PortalPhoto; alt: string }) {
  const { id, processing_status: status } = photo;
  const [file, setFile] = useState<File | 'failed'>();

  useEffect(() => {
    if (status === 'ready' && !file) getFile(`photos/${id}`).then(setFile, () => setFile('failed'));
  }, [id, status, file]);

  if (file instanceof File) return <Preview file={file} alt={alt} />;
  if (status === 'rejected') return <small>This photo could not be read</small>;
  if (!file) return <small>Loading…</small>;
  return (
    <button className="text-button" onClick={() => setFile(undefined)}>
      Load Photo
    </button>
  );
}
