/** The host's turn, on the leading thread: it may report progress. Returns whether to stop. */
export declare function poll(): bool;
