import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useGetList } from 'react-admin';
import { formatPeriod } from '../../../../common/calendar';
import type { AgreementPreview as Preview, PropertyLease } from '../../api/generated/types';
import { usePreview } from '../../api/previews';
import { RecordPicker } from '../../records/form/RecordPicker';
import { CardNote } from '../../ui/cards/DetailCard';
import { useInputValue } from '../../ui/form/suggestions';
import { SkeletonRows } from '../../ui/table/SkeletonRows';
import { AgreementPreview } from './AgreementPreview';
import { SUBJECTS, type SubjectResource } from './subjects';

const LATEST = {
  pagination: { page: 1, perPage: 1 },
  sort: { field: 'system_created_at', order: 'DESC' },
} as const;

const LEASE_PICKER = {
  describe: (lease: PropertyLease) => `${lease.property.property_name}, ${formatPeriod(lease)}`,
};

function PreviewOn(props: { resource: SubjectResource; firstId: string; text: object }) {
  const { resource, firstId, text } = props;
  // A form of its own, since the choice is no change to the template.
  const form = useForm({ defaultValues: { id: firstId } });
  const id = useWatch({ control: form.control, name: 'id' });
  const preview = usePreview<Preview>(`${resource}/${id}/agreement/preview`, id ? text : null);

  return (
    <>
      <FormProvider {...form}>
        {resource === 'tenancies' ? (
          <RecordPicker source="id" label="Preview on" resource={resource} />
        ) : (
          <RecordPicker source="id" label="Preview on" resource={resource} picker={LEASE_PICKER} />
        )}
      </FormProvider>
      {id && <AgreementPreview preview={preview} />}
    </>
  );
}

/** The text in the form, saved or not, as it comes out for a real tenancy or lease. */
export function TrialPreview() {
  const text = { name: useInputValue<string>('name'), body: useInputValue<string>('body') };
  const isForLease = useInputValue<string>('document_type')?.startsWith('Landlord');
  const resource = isForLease ? 'property-leases' : 'tenancies';
  const { data, isPending } = useGetList<{ id: string }>(resource, LATEST);
  const firstId = data?.[0]?.id;

  if (!text.body) return <CardNote>Write some text first.</CardNote>;
  if (isPending) return <SkeletonRows />;
  if (firstId) return <PreviewOn {...{ resource, firstId, text }} />;
  return <CardNote>A preview needs a {SUBJECTS[resource].noun}, and there is none yet.</CardNote>;
}
