import type { LandlordDebt } from '../../../api/generated/types';

export const DEBT_NAMES: Record<LandlordDebt['kind'], string> = {
  deposit: 'Deposit',
  overpayment: 'Overpaid rent',
  repair_share: 'Share of a repair',
};
