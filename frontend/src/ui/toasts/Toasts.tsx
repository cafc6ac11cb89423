import { dismissToast, useToasts } from './toast';
import './toasts.css';

export function Toasts() {
  const toasts = useToasts();

  return (
    <section className="toasts" aria-label="Messages" aria-live="polite">
      {toasts.map(({ id, tone, title, detail }) => (
        <div key={id} className={`toast toast-${tone}`}>
          <div>
            <strong>{title}</strong>
            {detail && <p>{detail}</p>}
          </div>
          <button type="button" aria-label="Dismiss" onClick={() => dismissToast(id)}>
            ×
          </button>
        </div>
      ))}
    </section>
  );
}
