import { Redis } from 'ioredis';
import { untilAborted } from '../batch.ts';
import { JobError } from '../errors.ts';

const CONNECT_TIMEOUT = 5000;
const RECONNECT_DELAY = 250;

export interface Connection {
  redis: Redis;
  /** Host and port: all of the URL that may be shown, since the rest can hold a password. */
  address: string;
}

/**
 * Connects to Redis, or says within seconds why not. Once connected it reconnects for ever, holding
 * commands back meanwhile, and tells `notify` when the server goes and comes.
 */
export async function connect(url: string, notify: (note: string) => void): Promise<Connection> {
  const parsed = URL.parse(url);
  if (
    !parsed?.hostname ||
    !/^rediss?:$/.test(parsed.protocol) ||
    !/^\/?\d*$/.test(parsed.pathname)
  ) {
    throw new JobError(
      'redis',
      'a Redis URL is written redis://[:PASSWORD@]HOST[:PORT][/DATABASE]',
    );
  }
  const address = `${parsed.hostname}:${parsed.port || 6379}`;

  let redis: Redis | undefined;
  try {
    // ioredis asks for TLS only when the scheme is in lower case, as `href` has it.
    redis = new Redis(parsed.href, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_DELAY,
    });
    await untilAborted(firstAnswer(redis), AbortSignal.timeout(CONNECT_TIMEOUT));
  } catch (error) {
    redis?.disconnect();
    // The error is not kept as a cause, because a refused login carries the password.
    const { name, message } = error as Error;
    const reason = name === 'TimeoutError' ? 'no answer' : message;
    throw new JobError('redis', `cannot use Redis at ${address}: ${reason}`);
  }

  let lost = false;
  redis.on('reconnecting', () => {
    if (!lost) notify(`lost Redis at ${address}; trying again`);
    lost = true;
  });
  redis.on('ready', () => {
    if (lost) notify(`Redis at ${address} is back`);
    lost = false;
  });
  return { redis, address };
}

/** The listener stays, so that later connection errors, which `reconnecting` covers, are quiet. */
function firstAnswer(redis: Redis): Promise<unknown> {
  return new Promise((resolve, reject) => {
    // A host with several addresses fails with one error for each, under an empty message.
    redis.on('error', (error) => reject(error instanceof AggregateError ? error.errors[0] : error));
    redis.ping().then(resolve, reject);
  });
}
