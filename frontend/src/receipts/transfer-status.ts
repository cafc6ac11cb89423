/** The status to show for a receipt or a payment. One that the bank returned is void in the books. */
export function transferStatus({ status, is_returned }: { status: string; is_returned: boolean }) {
  return is_returned ? 'returned' : status;
}
