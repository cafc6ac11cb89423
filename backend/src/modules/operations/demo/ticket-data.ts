import type { Priority } from '#common/operations';
import type { PictureName } from '../../../demo/pictures.js';
import type { Team } from './team.js';

interface Job {
  title: string;
  /** A vendor's trade. Without one, the handyman does the job. */
  trade?: string;
  /** Days after the report. A job whose day has passed is done, unless it is `missed`. */
  after: number;
  time: string;
  missed?: true;
  checklist?: string[];
  notes?: string;
  cost?: number;
}

export interface TicketData {
  title: string;
  description?: string;
  category: string;
  priority: Priority;
  daysAgo: number;
  /** It is about the common areas, and so has no room or tenancy. */
  isCommon?: true;
  owner?: keyof Team;
  picture?: PictureName;
  job?: Job;
  waitingFor?: string;
  comment?: string;
}

export const TICKETS: TicketData[] = [
  {
    title: 'Aircon leaking onto the bed',
    description: 'Started at 11 pm. The tenant has put a pail under it.',
    category: 'aircon',
    priority: 'urgent',
    daysAgo: 7,
    owner: 'manager',
    picture: 'aircon',
    comment: 'The technician can come tomorrow morning.',
    job: {
      title: 'Clear the drain pipe and replace the pump',
      trade: 'Air-conditioning',
      after: 1,
      time: '10:00',
      notes: 'Replaced the drain pump. Ran it for 20 minutes: dry.',
      cost: 480,
    },
  },
  {
    title: 'Bedroom light does not come on',
    category: 'electrical',
    priority: 'normal',
    daysAgo: 6,
    owner: 'manager',
    picture: 'lamp',
    job: {
      title: 'Replace the lamp holder',
      after: 2,
      time: '14:00',
      notes: 'New holder and bulb.',
    },
  },
  {
    title: 'Kitchen sink drains slowly',
    category: 'plumbing',
    priority: 'high',
    daysAgo: 5,
    isCommon: true,
    owner: 'visitor',
    job: {
      title: 'Clear the kitchen drain',
      trade: 'Plumbing',
      after: 2,
      time: '15:00',
      notes: 'Grease in the trap.',
    },
  },
  {
    title: 'Damp patch on the ceiling',
    description: 'It has grown since last week, and may come from the flat above.',
    category: 'plumbing',
    priority: 'high',
    daysAgo: 5,
    owner: 'visitor',
    picture: 'ceiling',
    waitingFor: 'Landlord',
    comment: 'Sent the photo to the landlord, who will speak to the management office.',
  },
  {
    title: 'Wardrobe door has come off its rail',
    category: 'furniture',
    priority: 'normal',
    daysAgo: 4,
    owner: 'manager',
    job: { title: 'Rehang the wardrobe door', after: 3, time: '16:00', missed: true },
  },
  {
    title: 'Bathroom tap drips',
    category: 'plumbing',
    priority: 'normal',
    daysAgo: 3,
    owner: 'manager',
    picture: 'tap',
    job: {
      title: 'Replace the tap cartridge',
      after: 3,
      time: '10:30',
      checklist: ['Turn off the water', 'Replace the cartridge', 'Check under the basin'],
    },
  },
  {
    title: 'Digital lock beeps and sticks',
    category: 'access',
    priority: 'high',
    daysAgo: 2,
    owner: 'visitor',
    job: { title: 'Repair the digital lock', trade: 'Locks', after: 3, time: '11:00' },
  },
  {
    title: 'Ants in the kitchen',
    category: 'pests',
    priority: 'low',
    daysAgo: 2,
    isCommon: true,
    owner: 'manager',
    job: { title: 'Lay ant bait', after: 4, time: '09:30' },
  },
  {
    title: 'Wi-Fi drops in the evening',
    category: 'internet',
    priority: 'normal',
    daysAgo: 2,
    isCommon: true,
  },
  {
    title: 'Loud music after midnight',
    category: 'noise',
    priority: 'low',
    daysAgo: 1,
    owner: 'manager',
  },
  {
    title: 'Aircon drips and does not cool',
    category: 'aircon',
    priority: 'urgent',
    daysAgo: 1,
    picture: 'aircon',
  },
];
