export const MOVE_IN_STEPS = [
  'screened',
  'pass_checked',
  'signed',
  'stamp_duty',
  'first_payment',
  'inspection',
  'keys',
] as const;
export type MoveInStep = (typeof MOVE_IN_STEPS)[number];

export const MOVE_IN_STEP_NAMES: Record<MoveInStep, string> = {
  screened: 'Screened',
  pass_checked: 'Pass checked',
  signed: 'Agreement signed',
  stamp_duty: 'Stamp duty',
  first_payment: 'First payment',
  inspection: 'Inspection',
  keys: 'Keys handed over',
};
