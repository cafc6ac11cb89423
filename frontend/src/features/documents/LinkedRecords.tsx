import { Fragment } from 'react';
import type { DocumentView } from '../../api/generated/types';
import { isResource, resourceOf } from '../../records/registry/registry';
import { EMPTY } from '../../ui/format';
import { PageLink } from '../../ui/links';
import { pathToSubject } from '../comments/subject-path';

type DocumentLink = DocumentView['links'][number];

/** People and properties go by their names, and other records by their kind, id and parents. */
export function nameOfLink({ entity_type, resource, label, display_id, context }: DocumentLink) {
  if (entity_type === 'contact' || entity_type === 'property') return label;
  // Room numbers repeat from one property to the next.
  if (entity_type === 'room' || !isResource(resource)) return `${label} (${display_id})`;
  return `${resourceOf(resource).singular} ${display_id}${context ? ` (${context})` : ''}`;
}

export function LinkedRecords({ links }: Pick<DocumentView, 'links'>) {
  if (links.length === 0) return EMPTY;

  return links.map((link, index) => (
    <Fragment key={link.entity_id}>
      {index > 0 && ', '}
      <PageLink to={pathToSubject({ ...link, id: link.entity_id })}>{nameOfLink(link)}</PageLink>
    </Fragment>
  ));
}
