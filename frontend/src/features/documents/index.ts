import Description from '@mui/icons-material/DescriptionOutlined';
import PhotoLibrary from '@mui/icons-material/PhotoLibraryOutlined';
import { definePage, defineResource } from '../../records/registry/registry';

const redirect = () => import('./DocumentRedirect');

definePage({
  name: 'agreements',
  label: 'Agreements',
  icon: Description,
  navigation: { group: 'Documents', position: 10 },
  routes: { '': () => import('./AgreementList') },
});

const photosCard = [
  { slot: 'end', position: 90, load: () => import('./photos/PlacePhotosCard') } as const,
];

definePage({
  name: 'medias',
  label: 'Media Files',
  icon: PhotoLibrary,
  navigation: { group: 'Documents', position: 20 },
  routes: { '': () => import('./photos/PhotoGallery') },
  cards: { properties: photosCard, rooms: photosCard },
});

defineResource({
  name: 'documents',
  label: 'Agreements',
  singular: 'Document',
  icon: Description,
  isDeletable: true,
  createLabel: 'Upload Agreement',
  list: redirect,
  detail: null,
  routes: { ':id': redirect },
  create: () => import('./UploadDialog'),
  edit: () => import('./DocumentEdit'),
  cardsOnEveryRecord: [{ slot: 'end', position: 100, load: () => import('./DocumentsCard') }],
});
