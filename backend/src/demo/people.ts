import { addDays, type Day } from '#common/calendar';
import { checkLetterOf } from '#modules/people';
import { searchText } from '#platform/records';
import type { SeededRandom } from './seeded-random.js';
import { LOCAL_ORIGINS, ORIGINS, type Origin } from './names.js';

/* Made-up people: names are drawn at random, and emails are all at example.com. */

export const COLLEAGUES = ['Devi Raman', 'Marcus Lee', 'Aina Karim'];
const BANKS = [
  { banking_bank_name: 'DBS' },
  { banking_bank_name: 'OCBC' },
  { banking_bank_name: 'UOB', banking_bic: 'UOVBSGSGXXX' },
  { banking_bank_name: 'POSB' },
];
const EMPLOYERS = [
  'Example Analytics',
  'Sample Shipping',
  'Specimen Labs',
  'Model Bank',
  'Placeholder Studio',
];
const POSITIONS = ['Software engineer', 'Analyst', 'Designer', 'Nurse', 'Consultant', 'Researcher'];

export class PeopleGenerator {
  private count = 0;
  private readonly names = new Set<string>();

  constructor(private readonly random: SeededRandom) {}

  /** A Singapore resident, such as an agent, a vendor's contact or a landlord. */
  local(extra: object = {}) {
    return { ...this.person(this.random.pick(LOCAL_ORIGINS)), ...extra };
  }

  /** The contact at a firm that sends bills. */
  payee(extra: object, firm: string) {
    return this.local({ ...extra, ...this.bankAccount(firm) });
  }

  landlord() {
    const person = this.local();
    const birthYear = this.random.between(1968, 1985);
    const company = this.random.percent(25) && `${person.contact_last_name} Holdings Pte Ltd`;

    return {
      ...person,
      ...this.nric(birthYear),
      ...this.birth(birthYear),
      personal_street_address: `${this.random.between(2, 98)} Specimen Gardens`,
      personal_postal_code: `27${this.random.digits(4)}`,
      company_name: company || null,
      ...this.bankAccount(company || `${person.contact_first_name} ${person.contact_last_name}`),
    };
  }

  /** A screened tenant whose pass, if they need one, mostly outlasts their stay. */
  tenant(screenedOn: Day, stayEnds: Day) {
    const { random } = this;
    const origin = random.pick(ORIGINS);
    const person = this.person(origin);
    const isLocal = origin.nationality === 'Singaporean';
    const isStudent = random.percent(20);
    const birthYear =
      Number(screenedOn.slice(0, 4)) -
      (isStudent ? random.between(20, 25) : random.between(24, 38));
    const identity = isLocal ? this.nric(birthYear) : this.identity('FIN', 'M');
    const passEnds = addDays(stayEnds, random.between(20, 700));

    const occupation = isStudent
      ? { company_position: 'Student', student_school_name: 'Example University' }
      : { company_name: random.pick(EMPLOYERS), company_position: random.pick(POSITIONS) };
    const pass = isStudent
      ? { visa_type: "Student's Pass", student_pass_expiry_date: passEnds }
      : { visa_type: 'Employment Pass', visa_expiry_date: passEnds };

    return {
      ...person,
      ...identity,
      ...occupation,
      ...(!isLocal && { ...pass, visa_number: identity.contact_id_number, visa_verified: true }),
      ...this.birth(birthYear),
      personal_gender: person.contact_title === 'Ms' ? 'Female' : 'Male',
      personal_nationality: origin.nationality,
      employment_status: isStudent ? 'Student' : 'Employed',
      background_check_status: 'Passed',
      background_check_date: screenedOn,
      approved_by: random.pick(COLLEAGUES),
      approved_date: screenedOn,
    };
  }

  private person(origin: Origin) {
    const isWoman = this.random.percent(50);
    const { first, last } = this.unusedName(isWoman ? origin.women : origin.men, origin.families);
    const letters = searchText(`${first}.${last}`).replace(/[^a-z.]/g, '');
    this.count += 1;

    return {
      contact_title: isWoman ? 'Ms' : 'Mr',
      contact_first_name: first,
      contact_last_name: last,
      personal_email: `${letters}${this.count}@example.com`,
      personal_phone_code: '+65',
      personal_phone: String(80_000_000 + this.count),
    };
  }

  /** Two people with one name would look like duplicates, so a name repeats only when all are used. */
  private unusedName(firsts: string[], lasts: string[]) {
    const all = firsts.flatMap((first) => lasts.map((last) => ({ first, last })));
    const unused = all.filter(({ first, last }) => !this.names.has(`${first} ${last}`));
    const name = this.random.pick(unused.length > 0 ? unused : all);
    this.names.add(`${name.first} ${name.last}`);
    return name;
  }

  /** An NRIC starts with the century and year of birth. */
  private nric(birthYear: number) {
    return this.identity('NRIC', (birthYear < 2000 ? 'S' : 'T') + String(birthYear).slice(2));
  }

  private bankAccount(holder: string) {
    return {
      ...this.random.pick(BANKS),
      banking_account_number: this.random.digits(10),
      banking_account_name: holder,
    };
  }

  private birth(year: number) {
    return {
      contact_birth_day: this.random.between(1, 28),
      contact_birth_month: this.random.between(1, 12),
      contact_birth_year: year,
    };
  }

  private identity(type: string, prefix: string) {
    const start = prefix + this.random.digits(8 - prefix.length);
    return { contact_id_type: type, contact_id_number: `${start}${checkLetterOf(start)}` };
  }
}
