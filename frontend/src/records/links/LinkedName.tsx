import { useReference } from 'react-admin';
import type { RecordLink } from '../../api/generated/types';
import type { RecordOf, ResourceName } from '../../api/metadata';
import { isResource, mayAccess, resourceOf } from '../registry/registry';

function LoadedName<Name extends ResourceName>(props: { resource: Name; link: RecordLink }) {
  const { resource, link } = props;
  // The links of one page share a request.
  const { referenceRecord } = useReference<RecordOf<Name>>({ reference: resource, id: link.id });
  return referenceRecord ? resourceOf(resource).nameOf?.(referenceRecord) : link.display_id;
}

/** What a link calls its record: the resource's `nameOf` if it has one, or else the server's label. */
export function LinkedName({ link }: { link: RecordLink }) {
  const { resource } = link;
  return isResource(resource) && resourceOf(resource).nameOf && mayAccess(resource, 'show') ? (
    <LoadedName resource={resource} link={link} />
  ) : (
    link.label
  );
}
