import type { TwoFactorStatus } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';

export const useTwoFactorStatus = () => useJson<TwoFactorStatus>('auth/two-factor');
