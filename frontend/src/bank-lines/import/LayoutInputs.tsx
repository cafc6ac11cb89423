import { TextField } from '@mui/material';
import type { StatementLayout, StatementPreview } from '../../api/records';
import { Columns } from '../../shared/form/FormSection';
import { type Role, roleOf, ROLES, withRole } from './roles';

interface LayoutInputsProps {
  preview: StatementPreview;
  layout: StatementLayout;
  onChange: (layout: StatementLayout) => void;
}

export function LayoutInputs({
  preview: { headers, samples },
  layout,
  onChange,
}: LayoutInputsProps) {
  return (
    <Columns>
      {headers.map((header, index) => (
        <TextField
          key={header}
          select
          label={header}
          helperText={samples[index] || 'Empty'}
          value={roleOf(layout, header)}
          onChange={({ target }) =>
            onChange(withRole(layout, headers, header, target.value as Role))
          }
          slotProps={{
            select: { native: true },
            formHelperText: { sx: { overflowWrap: 'anywhere' } },
          }}
        >
          {Object.entries(ROLES).map(([role, label]) => (
            <option key={role} value={role}>
              {label}
            </option>
          ))}
        </TextField>
      ))}
    </Columns>
  );
}
