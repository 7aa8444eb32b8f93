/** One HTTP request; a `body` makes it a POST. The answer's `body` is parsed if it is JSON. */
export async function request(url, path, { body, token, headers = {}, method = body ? 'POST' : 'GET' } = {}) {
  const response = await fetch(url + path, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.startsWith('application/json');
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: isJson ? JSON.parse(text) : text,
  };
}
