import { getJson } from '../../api/data-provider';
import type { ContentLink, DocumentView } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { toast } from '../../ui/toasts/toast';

export const hasSignedCopy = ({ signatures }: DocumentView) => signatures?.has_signed_copy ?? false;

export async function linkTo(id: string, isSignedCopy = false) {
  const { url, preview_url } = await getJson<ContentLink>(`documents/${id}/link`);
  const copy = isSignedCopy ? '&copy=signed' : '';
  return { url: url + copy, preview_url: preview_url + copy };
}

/** The link is requested on each click, since it expires within minutes. */
export async function download(file: DocumentView, isSignedCopy = hasSignedCopy(file)) {
  try {
    const { url } = await linkTo(file.id, isSignedCopy);
    Object.assign(document.createElement('a'), { href: url, download: file.file_name }).click();
  } catch (error) {
    toast.error('Failed to download document', messageOf(error));
  }
}
