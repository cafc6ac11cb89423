import Rule from '@mui/icons-material/RuleOutlined';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'bank-rules',
  label: 'Bank Rules',
  singular: 'Bank Rule',
  icon: Rule,
  navigation: { tabOf: 'bank-lines', position: 30 },
  access: { view: 'read_finances', change: 'post' },
  numberField: 'rule_number',
  isDeletable: true,
  list: () => import('./RuleList'),
  detail: () => import('./RuleDetail'),
  create: () => import('./RuleForm'),
  edit: () => import('./RuleForm'),
});
