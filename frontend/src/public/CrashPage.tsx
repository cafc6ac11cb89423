import './public.css';

/** The usual cause is a script that could not be downloaded, which a reload fixes. */
export function CrashPage() {
  return (
    <main className="centred-page">
      <div>
        <h1>This page could not be shown</h1>
        <p>Everything you saved is safe. Reload the page to carry on.</p>
      </div>
      <button className="button" type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </main>
  );
}
