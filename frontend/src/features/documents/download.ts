import { getJson } from '../../api/data-provider';
import type { ContentLink, DocumentView } from '../../api/generated/types';
import { messageOf } from '../../api/request';
import { toast } from '../../ui/toasts/toast';

export const linkTo = (id: string) => getJson<ContentLink>(`documents/${id}/link`);

/** The link is requested on each click, since it expires within minutes. */
export async function download({ id, file_name }: DocumentView): Promise<void> {
  try {
    const { url } = await linkTo(id);
    Object.assign(document.createElement('a'), { href: url, download: file_name }).click();
  } catch (error) {
    toast.error('Failed to download document', messageOf(error));
  }
}
