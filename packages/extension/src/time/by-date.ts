/** Makes an `LRUCache` expire by the date, which unlike its own clock moves on while a serverless instance is frozen. */
export const BY_DATE = { perf: { now: (): number => Date.now() }, ttlResolution: 0 };
