import {
  createContext,
  type ReactNode,
  startTransition,
  Suspense,
  use,
  useCallback,
  useState,
} from 'react';
import { useLocation } from 'react-router';

const OpenDialogContext = createContext<(dialog: ReactNode) => void>(() => undefined);

/** A dialog that is rendered outside a `DialogHost` needs its own provider of this. */
export const CloseDialogContext = createContext<() => void>(() => undefined);

/**
 * Returns a function that opens a dialog, which may be a lazy component. The dialog keeps the props
 * that it was opened with, and stays open if a live update removes its button or its row.
 */
export const useOpenDialog = () => use(OpenDialogContext);

/** Returns a function that closes the dialog which the calling component is in. */
export const useCloseDialog = () => use(CloseDialogContext);

let lastKey = 0;

/** Shows one dialog at a time, and closes it when the page changes. */
export function DialogHost({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  const [dialog, setDialog] = useState<{ key: number; pathname: string; element: ReactNode }>();
  const open = useCallback(
    // Outside a transition, React would hold a lazy dialog back for 300 ms after its code has arrived.
    (element: ReactNode) => startTransition(() => setDialog({ key: ++lastKey, pathname, element })),
    [pathname],
  );
  // A dialog that has already opened its successor must not close it.
  const close = () => setDialog((current) => (current === dialog ? undefined : current));
  if (dialog && dialog.pathname !== pathname) setDialog(undefined);

  return (
    <OpenDialogContext value={open}>
      {children}
      <Suspense>
        <CloseDialogContext key={dialog?.key} value={close}>
          {dialog?.element}
        </CloseDialogContext>
      </Suspense>
    </OpenDialogContext>
  );
}
