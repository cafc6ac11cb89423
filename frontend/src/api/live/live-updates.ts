import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { shareStream } from './shared-stream';

const BATCH_DELAY_MS = 300;

/** Batches any number of refresh requests into one round of refetching. */
function createRefresher(queryClient: QueryClient, stop: AbortSignal) {
  let isWanted = false;
  let isRunning = false;

  return async () => {
    isWanted = true;
    if (isRunning) return;

    isRunning = true;
    while (isWanted) {
      await new Promise((resolve) => setTimeout(resolve, BATCH_DELAY_MS));
      if (stop.aborted) return;
      // Wait for the user's own write, which may be a deletion that has to leave its page first.
      if (queryClient.isMutating() > 0) continue;

      // A request in flight is allowed to finish, but it may predate the change and need another
      // round.
      isWanted = queryClient.isFetching() > 0;
      // A hidden tab refetches when it is shown again.
      const refetchType = document.hidden ? 'none' : 'active';
      await queryClient.invalidateQueries({ refetchType }, { cancelRefetch: false });
    }
    isRunning = false;
  };
}

/** Refetches what is on the screen after anybody's write. The old data shows until the new is in. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();

  useEffect(() => {
    const subscription = new AbortController();
    const refresh = createRefresher(queryClient, subscription.signal);
    let seen: number | undefined;

    const unsubscribe = shareStream(({ position, afterOutage }) => {
      if (position !== seen || afterOutage) void refresh();
      seen = position;
    });
    return () => {
      subscription.abort();
      unsubscribe();
    };
  }, [queryClient]);
}
