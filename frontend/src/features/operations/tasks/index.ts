import TaskAlt from '@mui/icons-material/TaskAlt';
import { defineResource } from '../../../records/registry/registry';

defineResource({
  name: 'tasks',
  label: 'Tasks',
  singular: 'Task',
  icon: TaskAlt,
  navigation: { tabOf: 'personal', position: 10 },
  access: { view: 'signed_in' },
  numberField: 'task_number',
  isDeletable: true,
  list: () => import('./TaskList'),
  detail: () => import('./TaskDetail'),
  create: () => import('./TaskForm'),
  edit: () => import('./TaskForm'),
  cardsOnEveryRecord: [{ slot: 'end', position: 90, load: () => import('./TasksCard') }],
});
