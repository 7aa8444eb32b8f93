/** The most that a request's body or a socket's message may hold. */
export const MAX_MESSAGE_BYTES = 4096;
