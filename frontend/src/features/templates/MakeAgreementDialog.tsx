import FileCopy from '@mui/icons-material/FileCopyOutlined';
import { Alert, Button, DialogActions } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type {
  AgreementPreview as Preview,
  DocumentView,
  Template,
  TemplateStarter,
} from '../../api/generated/types';
import { usePreview } from '../../api/previews';
import { useAllRecords, useJson } from '../../api/reads';
import { messageOf } from '../../api/request';
import { useCommand, useReportSuccess } from '../../records/commands/writes';
import { LoadFailure } from '../../records/LoadFailure';
import { ChoiceSelect } from '../../ui/ChoiceSelect';
import { useCloseDialog } from '../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../ui/dialogs/TaskDialog';
import { EmptyState } from '../../ui/EmptyState';
import { LinkButton } from '../../ui/links';
import { pathTo } from '../../ui/paths';
import { SkeletonRows } from '../../ui/table/SkeletonRows';
import { AgreementPreview } from './AgreementPreview';
import { NOT_LEGAL_ADVICE, SUBJECTS, type SubjectResource } from './subjects';

/** A starter has no id until it is used. */
type Option = Pick<Template, 'name' | 'document_type' | 'body'> & { id?: string };

const keyOf = ({ id, name }: Option) => id ?? name;

/** The templates that suit the record. A tenancy that has none is offered the starters. */
function useOptions(resource: SubjectResource) {
  const templates = useAllRecords('templates', {}, { sortBy: 'name' });
  const starters = useJson<TemplateStarter[]>('template-starters');
  const { type } = SUBJECTS[resource];

  const own = templates.data?.filter(({ made_for }) => (made_for ?? type) === type);
  const options: Option[] | undefined =
    own?.length === 0 && type === 'tenancy' ? starters.data : own;
  return { options, failed: [templates, starters].find(({ error }) => error) };
}

/** Previews a template on a tenancy or a lease, and files the result as a draft. */
export default function MakeAgreementDialog({
  resource,
  id,
}: {
  resource: SubjectResource;
  id: string;
}) {
  const close = useCloseDialog();
  const reportSuccess = useReportSuccess();
  const { options, failed } = useOptions(resource);
  const [key, setKey] = useState<string>();
  const chosen =
    options?.find((option) => keyOf(option) === key) ??
    options?.find((option) => option.document_type.endsWith(' TA')) ??
    options?.[0];

  const path = `${resource}/${id}/agreement`;
  const preview = usePreview<Preview>(
    `${path}/preview`,
    chosen ? { name: chosen.name, body: chosen.body } : null,
  );
  const saveStarter = useCommand<Template>('templates');
  const makeAgreement = useCommand<DocumentView>(path);
  const { mutate, error, isPending } = useMutation({
    async mutationFn({ id: savedId, name, document_type, body }: Option) {
      const template_id = savedId ?? (await saveStarter({ name, document_type, body })).id;
      return makeAgreement({ template_id });
    },
    onSuccess(document) {
      close();
      reportSuccess(`${document.document_title} made`);
    },
  });

  function body() {
    if (!options)
      return failed ? (
        <LoadFailure error={failed.error} onRetry={failed.refetch} />
      ) : (
        <SkeletonRows />
      );
    if (!chosen) {
      return (
        <EmptyState
          icon={FileCopy}
          title="No template is for a lease yet."
          hint="Write one, or start from your own Word file, and give it one of the Landlord document types."
          action={
            <LinkButton variant="contained" to={pathTo('templates')}>
              Go to Templates
            </LinkButton>
          }
        />
      );
    }
    const choices = options.map((option) => ({
      id: keyOf(option),
      name: `${option.name} (${option.id ? option.document_type : 'starter'})`,
    }));
    return (
      <>
        {!chosen.id && (
          <Alert severity="info" role="note">
            You have no templates yet, so the starter that you use becomes one. {NOT_LEGAL_ADVICE}
          </Alert>
        )}
        <ChoiceSelect label="Template" value={keyOf(chosen)} choices={choices} onChange={setKey} />
        <AgreementPreview preview={preview} onLeave={close} />
      </>
    );
  }

  const isReady = !preview.isStale && preview.data?.missing.length === 0;
  return (
    <TaskDialog title="Make Agreement" body={body()} onClose={isPending ? undefined : close}>
      {error && (
        <Alert severity="error" sx={{ flexShrink: 0, px: 3, borderRadius: 0 }}>
          {messageOf(error)}
        </Alert>
      )}
      <DialogActions>
        <Button variant="outlined" color="inherit" disabled={isPending} onClick={close}>
          Cancel
        </Button>
        <Button
          variant="contained"
          disabled={!isReady || isPending}
          onClick={() => chosen && mutate(chosen)}
        >
          {isPending ? 'Making...' : 'Make Draft'}
        </Button>
      </DialogActions>
    </TaskDialog>
  );
}
