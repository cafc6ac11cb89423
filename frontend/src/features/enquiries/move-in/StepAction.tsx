import { lazy, type ReactNode } from 'react';
import type { DocumentType } from '../../../../../common/documents';
import type { ChecklistStep, Tenancy } from '../../../api/generated/types';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { CreateButton } from '../../../records/form/form-buttons';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { DialogForAction } from '../../billing/accounts/action-dialogs';
import { hasTerms } from '../../leasing/tenancies/tenancy';

const MakeAgreementDialog = lazy(() => import('../../templates/MakeAgreementDialog'));
const UploadDialog = lazy(() => import('../../documents/UploadDialog'));

const SMALL = { variant: 'text', size: 'small', startIcon: null } as const;

/** Leads to the place where an open step is done. */
export function StepAction({ tenancy, step }: { tenancy: Tenancy; step: ChecklistStep }) {
  const { record_id: id } = step;

  const link = (label: string, page: string) =>
    id && (
      <LinkButton size="small" to={pathTo(page, id)}>
        {label}
      </LinkButton>
    );
  const button = (label: string, creates: string, dialog: ReactNode) => (
    <ActionButton {...SMALL} action="create" resource={creates} dialog={dialog}>
      {label}
    </ActionButton>
  );
  const upload = (label: string, type: DocumentType) =>
    button(
      label,
      'documents',
      <UploadDialog
        entity={{ entity_type: 'tenancy', entity_id: tenancy.id }}
        suggestedType={type}
      />,
    );

  switch (step.step) {
    case 'screened':
      return link('Record Screening', 'tenants');
    case 'pass_checked':
      return link('Record Pass', 'tenants');
    case 'signed':
      return (
        link('Go to Agreement', 'documents') ?? (
          <>
            {button(
              'Draft Agreement',
              'documents',
              <MakeAgreementDialog resource="tenancies" id={tenancy.id} />,
            )}
            {upload('Attach Copy', 'Tenant TA')}
          </>
        )
      );
    case 'stamp_duty':
      return upload('Attach Certificate', 'Stamp Certificate');
    case 'first_payment':
      if (id)
        return button(
          'Enter Payment',
          'receipts',
          <DialogForAction action="receipt" tenancy={tenancy} />,
        );
      return (
        hasTerms(tenancy) &&
        button(
          'Issue First Invoice',
          'rent-runs',
          <DialogForAction action="billNow" tenancy={tenancy} />,
        )
      );
    case 'inspection':
      return (
        link('Go to Inspection', 'inspections') ?? (
          <CreateButton
            {...SMALL}
            resource="inspections"
            defaults={{ tenancy_id: tenancy.id, kind: 'move_in' }}
          >
            Arrange Inspection
          </CreateButton>
        )
      );
    case 'keys':
      return null;
  }
}
