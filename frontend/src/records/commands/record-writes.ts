import { type RaRecord, useCreate, useUpdate } from 'react-admin';
import { ROUTES } from '../../api/generated/routes';
import type { ResourceName } from '../../api/metadata';
import { useSendOnce } from '../../api/send-once';
import { useVersionedSave } from './versioned-save';

/* Only forms need these. The first screen imports `writes.ts`, and must not load the table of routes. */

const MUTATION_OPTIONS = { mutationMode: 'pessimistic', returnPromise: true } as const;

function usePut<Row extends RaRecord>(resource: string) {
  const [update] = useUpdate(resource, {}, MUTATION_OPTIONS);

  return async (record: Row, data: object, idempotencyKey?: string) => {
    const params = { id: record.id, data, previousData: record, meta: { idempotencyKey } };
    return (await update(resource, params)) as Row;
  };
}

/** Creates one record, however often its form is sent. See `createSender`. */
export function useCreateRecord<Row extends RaRecord>(resource: ResourceName) {
  const [create] = useCreate(resource, {}, MUTATION_OPTIONS);
  const put = usePut<Row>(resource);

  return useSendOnce<Row>(
    async (data, idempotencyKey) =>
      (await create(resource, { data, meta: { idempotencyKey } })) as Row,
    // An invoice or a payment has no route that corrects it.
    ROUTES[resource].edit ? put : undefined,
  );
}

/** Saves changes to the version of the record that the user saw. See `useVersionedSave`. */
export function useUpdateRecord<Row extends RaRecord>(resource: string, record: Row) {
  const put = usePut<Row>(resource);
  const send = useSendOnce<Row>((data, key) => put(record, data, key), put);

  return useVersionedSave(`${resource}/${record.id}`, record, send);
}
