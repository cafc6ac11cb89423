import { checkEmail, checkReminders } from './email.js';

const message = { id: 'm', display_id: 'MSG-1', status: 'sent', address: 'ana@example.com' };
const copyAt = (at, more = {}) => ({ id: 'm', to: 'ana@example.com', at, ...more });
const twice = [copyAt(10), copyAt(20)];

describe('the check of email', () => {
  const problemsWith = (damage) => [
    ...checkEmail({}, { messages: [message], inbox: [copyAt(10)], faults: [], ...damage }),
  ];

  it('allows one copy, and another after a fault in mid-delivery', () => {
    expect(problemsWith({})).toEqual([]);
    expect(
      problemsWith({ inbox: twice, faults: [{ target: 'Worker', from: 11, to: 12 }] }),
    ).toEqual([]);
  });

  it.each([
    ['Still queued: MSG-1', { messages: [{ ...message, status: 'queued' }] }],
    ['Never arrived: MSG-1', { inbox: [] }],
    ['Sent to somebody else: MSG-1', { inbox: [copyAt(10, { to: 'ben@example.com' })] }],
    ['Sent with no record: an email to ana@example.com', { messages: [] }],
  ])('catches "%s"', (problem, damage) => expect(problemsWith(damage)).toEqual([problem]));

  it.each([
    { target: 'Worker', from: 1, to: 9 },
    { target: 'Worker', from: 21, to: 22 },
    { target: 'EventStoreDB', from: 11, to: 12 },
  ])('catches a second copy that %j does not explain', (fault) => {
    const problems = problemsWith({ inbox: twice, faults: [fault] });
    expect(problems).toEqual(['Arrived twice with no fault: MSG-1']);
  });
});

describe('the check of reminders', () => {
  const dates = ['2020-03-02', '2020-03-04'];
  const writes = [{ kind: 'charge', key: 'w1', target: 't', dates, answer: { status: 201 } }];
  const reminderOn = (day) => ({
    kind: 'reminder',
    tenancy_id: 't',
    system_created_at: `2020-03-0${day}T09:00+08:00`,
  });

  it.each([
    [[2, 4], []],
    [[5], []],
    [[4, 4], ['Reminded twice in a day: w1']],
    [[1, 4], ['Reminded too early: w1']],
    [[2], ['Not reminded: w1']],
  ])('says of reminders on the days %j: %j', (days, problems) => {
    expect([...checkReminders({ writes }, { messages: days.map(reminderOn) })]).toEqual(problems);
  });
});
