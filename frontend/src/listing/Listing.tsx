import { useCallback, useEffect, useRef, useState } from 'react';
import type { ListedRoom, ListingPage } from '../api/generated/types';
import { Brand } from '../portal/Brand';
import { OperatorFrame } from '../portal/OperatorFrame';
import { Icon } from '../portal/shared/Icon';
import { Loaded } from '../portal/shared/Loaded';
import { useOperator } from '../portal/shared/operator';
import { useRead } from '../portal/shared/use-data';
import { callListing } from './api';
import { type Draft, EnquiryDialog } from './EnquiryDialog';
import { Filters, type Search } from './Filters';
import { RoomCard } from './RoomCard';
import './listing.css';

const TITLE = 'Rooms for Rent';

interface ResultsProps {
  listing: ListingPage;
  onPage: (page: number) => void;
  onEnquire: (room: ListedRoom) => void;
}

function Results({ listing, onPage, onEnquire }: ResultsProps) {
  const { rooms, total, page, page_count, room_types } = listing;
  const heading = useRef<HTMLHeadingElement>(null);

  function turnTo(next: number) {
    onPage(next);
    heading.current?.focus();
  }

  return (
    <section className="stack">
      <h2 ref={heading} tabIndex={-1} aria-live="polite">
        {total === 0 ? 'No' : total.toLocaleString('en-SG')} {total === 1 ? 'room' : 'rooms'}
      </h2>
      {total === 0 ? (
        <div className="card empty">
          <Icon name="home" />
          {room_types.length > 0
            ? 'No room matches all of that. Try a wider search.'
            : 'Every room is taken for now.'}
        </div>
      ) : (
        <ul className="rooms">
          {rooms.map((room) => (
            <RoomCard key={room.id} room={room} onEnquire={() => onEnquire(room)} />
          ))}
        </ul>
      )}
      {page_count > 1 && (
        <nav className="pages" aria-label="Pages">
          <button className="text-button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
            Previous
          </button>
          <span className="muted">
            Page {page} of {page_count}
          </span>
          <button
            className="text-button"
            disabled={page === page_count}
            onClick={() => turnTo(page + 1)}
          >
            Next
          </button>
        </nav>
      )}
    </section>
  );
}

function RoomsPage() {
  const [search, setSearch] = useState<Search>({});
  const listing = useRead(
    useCallback(() => callListing<ListingPage>(`rooms?${new URLSearchParams(search)}`), [search]),
  );
  const [enquiry, setEnquiry] = useState<{ room?: ListedRoom }>();
  const [draft, setDraft] = useState<Draft>({});
  const name = useOperator()?.name ?? null;

  useEffect(() => {
    document.title = name ? `${TITLE} · ${name}` : TITLE;
  }, [name]);

  return (
    <div className="listing">
      {name && (
        <header className="top-bar">
          <Brand />
        </header>
      )}
      <main className="stack">
        <div className="welcome">
          <h1>Find your next room</h1>
          <p className="muted">
            These are free now, or will be soon. Ask about one, and we will arrange a viewing.
          </p>
        </div>
        <Loaded from={listing}>
          {(data) => (
            <>
              {data.room_types.length > 0 && (
                <Filters listing={data} search={search} onChange={setSearch} />
              )}
              <Results
                listing={data}
                onPage={(page) => setSearch({ ...search, page: String(page) })}
                onEnquire={(room) => setEnquiry({ room })}
              />
              <section className="card invitation">
                <div>
                  <h2>Looking for something else?</h2>
                  <p className="muted">Tell us your budget and when you want to move.</p>
                </div>
                <button className="button button-quiet" onClick={() => setEnquiry({})}>
                  Tell Us What You Need
                </button>
              </section>
            </>
          )}
        </Loaded>
      </main>
      {enquiry && (
        <EnquiryDialog
          room={enquiry.room}
          operatorName={name}
          draft={draft}
          onDraft={setDraft}
          onClose={() => setEnquiry(undefined)}
        />
      )}
    </div>
  );
}

/** The public page of the rooms that are or will be free. */
export function Listing() {
  return (
    <OperatorFrame>
      <RoomsPage />
    </OperatorFrame>
  );
}
