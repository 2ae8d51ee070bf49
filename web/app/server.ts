/** Requests to the table's server, from the page or its workers. */

export const SERVER_IS_GONE =
  'The table\'s server does not answer. Run "apnap play" again, and then try once more.';

/** Resolves only to a response that is not an error. */
export async function askServer(address: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, init).catch(() => {
    throw new Error(SERVER_IS_GONE);
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
