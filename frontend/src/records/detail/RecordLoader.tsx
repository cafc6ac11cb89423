import SearchOff from '@mui/icons-material/SearchOff';
import { Card, Typography } from '@mui/material';
import type { ComponentType } from 'react';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router';
import { capitalise } from '../../../../common/terms';
import type { RecordOf, ResourceName } from '../../api/metadata';
import { hasStatus } from '../../api/request';
import { EmptyState } from '../../ui/EmptyState';
import { useIsFormOpen } from '../../ui/form/open-forms';
import { LinkButton } from '../../ui/links';
import { PageHeader } from '../../ui/PageHeader';
import { pathTo } from '../../ui/paths';
import { LoadFailure } from '../LoadFailure';
import type { RecordProps } from '../registry/definitions';
import { hasPermission, resourceOf } from '../registry/registry';
import { DetailContext } from './DetailPage';
import type { SlotContent } from './slots';

const MISSING_HINT = 'It may have been deleted. An administrator can restore it.';
const NOT_YOURS_HINT = 'The office may have given it to somebody else, or deleted it.';

interface RecordLoaderProps<Name extends ResourceName> {
  resource: Name;
  Detail: ComponentType<RecordProps<Name>>;
  renderSlots: (record: RecordOf<Name>) => SlotContent;
}

/**
 * Loads the record in the URL, by UUID or display id. If a refetch finds it deleted while a form is
 * open, the page stays until that form closes.
 */
export function RecordLoader<Name extends ResourceName>(props: RecordLoaderProps<Name>) {
  const { resource, Detail, renderSlots } = props;
  const { label, singular, formatDate, errorTitles } = resourceOf(resource);
  const { id = '' } = useParams();
  const { data: record, error, refetch } = useGetOne<RecordOf<Name>>(resource, { id });
  const isMissing = hasStatus(error, 400, 404);
  const isFormOpen = useIsFormOpen();

  if (record && (!isMissing || isFormOpen)) {
    const subject = { resource, id: record.id, formatDate };
    return (
      <DetailContext value={{ subject, slots: renderSlots(record) }}>
        <Detail resource={resource} record={record} />
      </DetailContext>
    );
  }

  const noun = singular.toLowerCase();
  if (!error) {
    return (
      <Typography role="status" color="textSecondary" sx={{ py: 12, textAlign: 'center' }}>
        Loading {noun}...
      </Typography>
    );
  }

  const notFound = `${capitalise(noun)} not found`;
  const hint = hasPermission('read') ? MISSING_HINT : NOT_YOURS_HINT;
  const missingTitle = errorTitles?.missing ?? notFound;
  return (
    <>
      <PageHeader title={capitalise(noun)} parent={{ label, page: resource }} />
      <Card>
        {isMissing ? (
          <EmptyState
            icon={SearchOff}
            title={missingTitle}
            hint={missingTitle === notFound ? hint : `${notFound}. ${hint}`}
            action={
              <LinkButton to={pathTo(resource)} variant="outlined" color="inherit">
                View all {label.toLowerCase()}
              </LinkButton>
            }
          />
        ) : (
          <LoadFailure title={errorTitles?.failed} error={error} onRetry={refetch} />
        )}
      </Card>
    </>
  );
}
