import { createContext, use } from 'react';
import type { PortalOperator } from '../../api/generated/types';

export const OperatorContext = createContext<PortalOperator | undefined>(undefined);

export const useOperator = () => use(OperatorContext);

export const useOperatorName = () => useOperator()?.name ?? 'Tenant Portal';
