import { dayInSingapore } from '../../../common/calendar';
import { Logo } from '../ui/theme/Logo';
import { HeroPicture } from './HeroPicture';
import './public.css';
import './landing.css';

const FEATURES = [
  {
    title: 'Property Management',
    text: 'Properties, rooms and amenities, each with its lease and its whole history.',
    icon: 'M5 21V4h10v17M15 10h4v11M3 21h18M9 8h2M9 12h2M9 16h2',
  },
  {
    title: 'Contact Management',
    text: 'Landlords, tenants and team members, linked to the homes they belong to.',
    icon: 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 15a6 6 0 0 1 3 5',
  },
  {
    title: 'Document Storage',
    text: 'Agreements, contracts and media, filed beside the records they concern.',
    icon: 'M14 3H6v18h12V7zM14 3v4h4M9 12h6M9 16h6',
  },
  {
    title: 'Analytics Dashboard',
    text: 'The KPIs of your portfolio, drawn from the records your team already keeps.',
    icon: 'M4 4v16h16M9 16v-4M13 16V8M17 16v-6',
  },
  {
    title: 'Security',
    text: 'Roles for every colleague, encrypted personal details and deletions you can reverse.',
    icon: 'M12 3 5 6v6c0 4 3 7.5 7 9 4-1.5 7-5 7-9V6zM9 12l2 2 4-4',
  },
  {
    title: 'Real-time Updates',
    text: 'One shared set of records, so that everyone works from the latest change.',
    icon: 'M13 3 5 14h6l-1 7 8-11h-6z',
  },
];

/** The links are plain anchors, because this page also renders before the router has loaded. */
export function LandingPage() {
  return (
    <div className="landing">
      <title>Roomledger · Professional Co-Living Management</title>
      <header className="landing-band landing-header">
        <Logo />
        <a className="button button-quiet" href="/login">
          Sign In
        </a>
      </header>

      <main>
        <section className="landing-band hero">
          <div>
            <h1>
              Professional <span>Co-Living</span> Management
            </h1>
            <p>
              Every property you lease, every room you let and everyone involved, in one back office
              that remembers each change.
            </p>
            <div className="hero-actions">
              <a className="button" href="/login">
                Access Platform
              </a>
              <a className="button button-quiet" href="#features">
                Learn More
              </a>
            </div>
          </div>
          <HeroPicture />
        </section>

        <section id="features" className="landing-band features">
          <h2>Everything an operator keeps track of</h2>
          <ul>
            {FEATURES.map(({ title, text, icon }) => (
              <li key={title}>
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d={icon} />
                </svg>
                <h3>{title}</h3>
                <p>{text}</p>
              </li>
            ))}
          </ul>
        </section>

        <section className="landing-band closing">
          <h2>Ready to get to work?</h2>
          <p>Sign in with the account your administrator gave you.</p>
          <a className="button" href="/login">
            Access Platform
          </a>
        </section>
      </main>

      <footer className="landing-band landing-footer">
        <Logo />
        <p>© {dayInSingapore().slice(0, 4)} Roomledger. All rights reserved.</p>
      </footer>
    </div>
  );
}
