import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import WorkflowDialog, { type WorkflowWording } from '../../../records/detail/WorkflowDialog';
import type { RecordProps } from '../../../records/registry/definitions';
import { numberOf } from '../../../records/registry/registry';
import { ActionRow, DetailCard } from '../../../ui/cards/DetailCard';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';

export interface Step extends WorkflowWording {
  action: string;
  /** The one that the advice is about. */
  isNext?: boolean;
  /** Replaces the generic dialog. */
  dialog?: ReactNode;
}

interface NextStepCardProps extends RecordProps<'procurements' | 'renovations'> {
  /** Those that the user cannot take now are left out. */
  steps: Step[];
  children: ReactNode;
}

/** Says what comes next for an order or a renovation, above the buttons of its workflow. */
export function NextStepCard({ resource, record, steps, children }: NextStepCardProps) {
  const openDialog = useOpenDialog();
  const available: string[] = record.available_actions;
  const name = numberOf(resource, record) ?? '';

  return (
    <DetailCard title="Next Step">
      {children}
      <ActionRow>
        {steps
          .filter(({ action }) => available.includes(action))
          .map(({ isNext, dialog, ...step }) => (
            <Button
              key={step.action}
              {...(isNext ? { variant: 'contained' } : { variant: 'outlined', color: 'inherit' })}
              onClick={() =>
                openDialog(dialog ?? <WorkflowDialog {...step} {...{ resource, record, name }} />)
              }
            >
              {step.label}
            </Button>
          ))}
      </ActionRow>
    </DetailCard>
  );
}
