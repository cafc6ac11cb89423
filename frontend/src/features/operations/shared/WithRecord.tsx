import { type ReactNode, useEffect } from 'react';
import { useGetOne } from 'react-admin';
import type { RecordOf, ResourceName } from '../../../api/metadata';
import { messageOf } from '../../../api/request';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { toast } from '../../../ui/toasts/toast';

interface WithRecordProps<Name extends ResourceName> {
  resource: Name;
  id: string;
  children: (record: RecordOf<Name>) => ReactNode;
}

/** Shows a dialog once its record has loaded, or else says why the record cannot be had. */
export function WithRecord<Name extends ResourceName>(props: WithRecordProps<Name>) {
  const { data, error } = useGetOne<RecordOf<Name>>(props.resource, { id: props.id });
  const close = useCloseDialog();

  useEffect(() => {
    if (data || !error) return;
    toast.error(messageOf(error));
    close();
  }, [data, error, close]);

  return data && props.children(data);
}
