import { addCards } from '../../../records/registry/registry';

addCards({
  tenancies: [
    { slot: 'main', position: 1, load: () => import('./CurrentChecklist') },
    { slot: 'end', position: 80, load: () => import('./PastChecklist') },
  ],
});
