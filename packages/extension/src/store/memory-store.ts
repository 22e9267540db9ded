import { LRUCache } from 'lru-cache';
import { BY_DATE } from '../time/by-date.js';
import type { Store } from './store.js';

const MAX_CHARACTERS = 8_000_000;
// What the cache itself spends on a record.
const OVERHEAD = 100;

/** A store that only this process sees. When it is full, the least recently used records go. */
export function memoryStore(): Store {
  const records = new LRUCache<string, string>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (value, key) => key.length + value.length + OVERHEAD,
    ...BY_DATE,
  });
  return {
    name: 'Memory',
    get: async (key) => records.get(key),
    set: async (key, value, ttl) => void records.set(key, value, { ttl }),
    async swap(key, expected, next) {
      if (records.get(key) !== expected) return false;
      records.set(key, next?.value, { ttl: next?.ttlMs });
      return true;
    },
    async increment(key, ttl) {
      const count = Number(records.get(key) ?? 0) + 1;
      records.set(key, `${count}`, { ttl, noUpdateTTL: count > 1 });
      return { count, msLeft: records.getRemainingTTL(key) };
    },
  };
}
