export default async function publishRooms({ admin, anonymous }) {
  await admin.correct('settings', { publish_rooms: true });
  await anonymous.create('listing/enquiries', {
    name: 'Noor Example',
    email: 'noor@example.com',
    message: 'Is anything free in May?',
  });
}
