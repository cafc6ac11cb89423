import { useMutation } from '@tanstack/react-query';
import { postJson } from '../api/data-provider';
import { useSendOnce } from '../api/send-once';

/** Sends a form's values to a route. Sent again after a lost answer, they post nothing twice. */
export function useCommand<Result extends object>(path: string) {
  const send = useSendOnce((body, key) => postJson<Result>(path, body, key));
  const { mutateAsync } = useMutation({ mutationFn: send });
  return (body: object) => mutateAsync(body);
}
