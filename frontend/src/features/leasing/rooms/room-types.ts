const TYPE_NAMES: Partial<Record<string, string>> = {
  MBR: 'MBR (Master Bedroom)',
  CMR: 'CMR (Common Room)',
  STU: 'STU (Studio)',
};

export const roomTypeName = (type: string) => TYPE_NAMES[type] ?? type;
