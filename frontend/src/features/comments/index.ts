import ChatBubble from '@mui/icons-material/ChatBubbleOutlineOutlined';
import { defineResource } from '../../records/registry/registry';

defineResource({
  name: 'comments',
  label: 'Comments',
  singular: 'Comment',
  icon: ChatBubble,
  access: { create: 'work' },
  isDeletable: true,
  list: null,
  detail: null,
  routes: { ':id': () => import('./CommentRedirect') },
  edit: () => import('./CommentEdit'),
  cardsOnEveryRecord: [
    { slot: 'end', position: 110, permission: 'signed_in', load: () => import('./CommentsCard') },
  ],
});
