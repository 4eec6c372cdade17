// The constant that pack.mjs writes at the top of service_worker.js.

/** `files` maps each name to its hash, or to "" if a host may alter the file. */
declare const BUILD: { version: string; files: Record<string, string> };
