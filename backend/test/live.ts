/** `next` returns each message in turn, then "ended". It throws if the connection is cut off. */
export async function follow(client) {
  const response = await fetch(`${client.url}/api/live`, {
    headers: { Authorization: `Bearer ${client.session.access_token}` },
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();

  // A heartbeat can fall between any two messages.
  async function next() {
    const { value = 'ended' } = await reader.read();
    return value.replaceAll(': heartbeat\n\n', '') || next();
  }

  return { response, first: await next(), next, leave: () => reader.cancel() };
}
