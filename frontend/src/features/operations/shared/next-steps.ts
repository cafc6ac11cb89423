import { type ComponentType, lazy } from 'react';

/** A task has its own button, in `tasks/completion.tsx`, since completing one offers Undo. */
export type WorkResource = 'tickets' | 'maintenance';

/** What a row needs for its next step. A whole ticket, work order or task has it. */
export interface WorkRow {
  id: string;
  title: string;
  status: string;
  available_actions: readonly string[];
  open_work_orders?: number;
  done_work_orders?: number;
  vendor_id?: string | null;
  service_id?: string | null;
  bill_id?: string | null;
}

interface NextStep {
  /** The last segment of its route, which must be among the row's `available_actions`. */
  action: string;
  /** The workflow does not list it, so `when` alone decides. */
  isOutsideWorkflow?: boolean;
  label: string;
  when?: (row: WorkRow) => boolean;
  /** Asks for what there is to say. A step without a dialog is taken in one tap. */
  Dialog?: ComponentType<{ id: string }>;
  /** Ends the toast of a step that is taken in one tap. */
  past?: string;
}

const start = { action: 'start', label: 'Start', past: 'started' };
const resolve = {
  action: 'resolve',
  label: 'Resolve',
  Dialog: lazy(() => import('./ResolveDialog')),
};

const STEPS: Record<WorkResource, NextStep[]> = {
  tickets: [
    { ...resolve, when: (row) => row.open_work_orders === 0 && Boolean(row.done_work_orders) },
    { ...start, label: 'Resume', past: 'resumed', when: ({ status }) => status === 'waiting' },
    start,
    resolve,
  ],
  maintenance: [
    start,
    { action: 'complete', label: 'Complete', Dialog: lazy(() => import('./CompleteDialog')) },
  ],
};

/** Lets a higher folder add a step, which comes after the others, from its `index.ts`. */
export function addNextStep(resource: WorkResource, step: NextStep): void {
  STEPS[resource].push(step);
}

export const nextStepOf = (resource: WorkResource, row: WorkRow) =>
  STEPS[resource].find(
    ({ action, isOutsideWorkflow, when }) =>
      (isOutsideWorkflow ?? row.available_actions.includes(action)) && (when?.(row) ?? true),
  );
