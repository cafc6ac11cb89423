import FormatPaint from '@mui/icons-material/FormatPaintOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'renovations',
  label: 'Renovations',
  singular: 'Renovation',
  icon: FormatPaint,
  navigation: { group: 'Operations', position: 10 },
  numberField: 'renovation_number',
  isDeletable: true,
  picker: {
    sortBy: 'title',
    describe: (renovation) => `${renovation.title} (${renovation.renovation_number})`,
    placeholder: 'Search renovations...',
    noMatch: 'No renovations found',
  },
});
