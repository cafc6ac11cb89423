export default async function followUpNotification({ admin }) {
  const [colleague] = (await admin.read('colleagues')).filter(({ role }) => role === 'admin');
  const { items } = await admin.read('notifications');
  const path = `notifications/${items.find(({ is_about_work }) => !is_about_work).id}`;

  await admin.create(`${path}/assign`, { assignee_id: colleague.id });
  await admin.create(`${path}/snooze`, { until: '2026-03-25' });
  await admin.create(`${path}/unsnooze`);
  await admin.create(`${path}/assign`, { assignee_id: null });
  await admin.create(`${path}/assign`, { assignee_id: colleague.id });
  await admin.create(`${path}/snooze`, { until: '2026-03-27' });
}
