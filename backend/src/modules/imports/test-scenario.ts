import { formWith } from '../../../test/sample-files.js';

export default async function importLandlords({ admin }) {
  const landlords = [
    'First Name,Last Name,Email',
    'Hui Min,Goh,huimin@example.com',
    'Ravi,Menon,ravi@example.com',
  ];
  await admin.create('imports/landlords', formWith('Landlords.csv', landlords.join('\n')));
}
