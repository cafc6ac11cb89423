import { PreviewWarnings } from '../../records/commands/PreviewWarnings';

export function ChangedTerms({ names }: { names: string[] }) {
  const warning = `This document may be out of date. Changed since it was filed: ${names.join(', ')}.`;
  return names.length > 0 && <PreviewWarnings warnings={[warning]} />;
}
