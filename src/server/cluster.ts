// What several servers have in common on Redis: rooms, the dice key, and the roll that each number went to.
import { Redis as RedisExtension } from '@hocuspocus/extension-redis';
import type { Extension } from '@hocuspocus/server';
import { Redis } from 'ioredis';
import { InputError, messageOf } from '../kernel/errors.ts';

const PREFIX = 'adjutant';

export interface Cluster {
  readonly extension: Extension;
  /** The key that Redis has, which is this one if it had none. */
  readonly agreeKey: (pem: string) => Promise<string>;
  /** The room's lines, after the first `from`. */
  readonly read: (room: string, from: number) => Promise<string[]>;
  readonly append: (room: string, line: string) => Promise<unknown>;
  readonly rollAt: (series: string, number: number) => Promise<string | null>;
  /** Gives the number to this roll, unless another has it. */
  readonly claim: (series: string, number: number, roll: string) => Promise<boolean>;
  readonly close: () => void;
}

export async function joinCluster(url: string, warn: (text: string) => void): Promise<Cluster> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new InputError('bad-redis', '--redis: give an address such as redis://127.0.0.1:6379.');
  }
  const redis = new Redis(url, { lazyConnect: true, commandTimeout: 5000 });
  let fault: string | undefined;
  redis.on('error', (error) => (fault ??= messageOf(error)));
  await redis.connect().catch((error: unknown) => {
    redis.disconnect();
    // The whole address may hold a password.
    throw new Error(`Cannot use Redis at ${new URL(url).host}: ${fault ?? messageOf(error)}`);
  });
  redis.once('reconnecting', function lost() {
    warn('Redis cannot be reached. Nothing is accepted until it is back.');
    redis.once('ready', () => redis.once('reconnecting', lost));
  });
  // These wait for Redis to return, because the extension leaves a failed command unhandled.
  const createClient = (): Redis =>
    new Redis(url, { maxRetriesPerRequest: null }).on('error', () => undefined);
  const extension = new RedisExtension({ prefix: PREFIX, createClient });
  return {
    extension,
    async agreeKey(pem) {
      await redis.setnx(`${PREFIX}:dice-key`, pem);
      return (await redis.get(`${PREFIX}:dice-key`)) ?? pem;
    },
    read: (room, from) => redis.lrange(`${PREFIX}:room:${room}`, from, -1),
    append: (room, line) => redis.rpush(`${PREFIX}:room:${room}`, line),
    rollAt: (series, number) => redis.hget(`${PREFIX}:rolls:${series}`, String(number)),
    claim: async (series, number, roll) =>
      (await redis.hsetnx(`${PREFIX}:rolls:${series}`, String(number), roll)) === 1,
    close() {
      for (const client of [redis, extension.pub, extension.sub]) client.disconnect();
    },
  };
}
